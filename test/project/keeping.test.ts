/** `tune` and `lib` lose neither a user's file nor an earlier search. */

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { checkpointPath } from "../../project/build/checkpoint.js";
import { newResult } from "../../project/store/format.js";
import { joined } from "../../project/store/join.js";
import { recordFunctions, recordText } from "../../project/store/record.js";
import { fieldsmith } from "../scratch.js";
import { contentOf, madeUpRace, newPath, newProject, padded, SMALL, start, succeeds } from "./projects.js";

const host = hostMicroarchitecture();
const tune = (out: string, ...args: string[]) => [
  "tune",
  "2^127 - 1",
  "--name",
  "f",
  "--op",
  "mul",
  "--baseline",
  "--no-compare",
  "--out",
  out,
  ...args,
];
const recordOf = (out: string) => join(out, "f_mul.json");
const storedIn = (out: string) => recordFunctions(recordOf(out), readFileSync(recordOf(out), "utf8"))[0];

/** A folder in which `cpu` has found the starting point with that many multiplications more. */
function planted(cpu: string, extra: number) {
  const out = newPath();
  succeeds(...tune(out, "--time", "0"));
  const stored = storedIn(out);
  const result = newResult({ ...padded(stored.results[0], extra), variant: "planted" });
  const { functions: _, ...summary } = JSON.parse(readFileSync(recordOf(out), "utf8"));
  const races = [madeUpRace(cpu, result, { [result.id]: 500 })];
  writeFileSync(recordOf(out), recordText(summary, [joined(stored, { ...stored, results: [result], races })]));
  return { out, id: result.id };
}

for (const [name, args] of [
  ["f_mul.S", ["tune", "p256", "--op", "square,mul", "--name", "f", "--time", "1h"]],
  ["f_mul.asm", ["tune", "p256", "--op", "square,mul", "--name", "f", "--time", "1h"]],
  ["f_mul.json", ["tune", "p256", "--op", "square,mul", "--name", "f", "--time", "1h"]],
  ["f.h", ["lib", "p256", "--name", "f", "--time", "1h"]],
  ["f.json", ["lib", "p256", "--name", "f", "--time", "1h"]],
  ["f_win64.asm", ["lib", "p256", "--name", "f", "--assembly", "win64", "--time", "1h"]],
  ["report.md", ["report", newProject(SMALL)]],
] as const) {
  test(`${args[0]} stops before any work at a user's own ${name}`, () => {
    const out = newPath();
    mkdirSync(out);
    const own = { [name]: '// Notes.\n{"kind": "library", "about": "Written by Fieldsmith 0.2.0"}\n' };
    writeFileSync(join(out, name), own[name]);
    const { status, stderr } = fieldsmith([...args, "--out", out]);
    assert.equal(status, 2);
    assert.ok(stderr.includes(`${name}" is in the way`), stderr);
    assert.deepEqual(contentOf(out), own);
  });
}

test("report removes its own spare plots, and not a user's", () => {
  const [project, out] = [newProject(SMALL), newPath()];
  mkdirSync(out);
  writeFileSync(join(out, "convergence-1.svg"), "<svg/>");
  succeeds("report", project, "--out", out);
  writeFileSync(join(out, "convergence-2.svg"), readFileSync(join(out, "report.md")));
  succeeds("report", project, "--out", out);
  assert.deepEqual(Object.keys(contentOf(out)).sort(), ["convergence-1.svg", "report.md", "summary.md"]);
});

test("a run without a search keeps tuned code, and so does a change of contract or target that is undone", () => {
  const { out, id } = planted(host, 1);
  for (const detour of [
    ["--time", "0"],
    ["--frame-pointer"],
    ["--convention", "win64"],
    ["--strategy", "montgomery"],
  ]) {
    succeeds(...tune(out, "--time", "0", ...detour));
    succeeds(...tune(out, "--time", "0"));
    assert.equal(storedIn(out).races[0].winner, id, detour.join(" "));
    assert.match(readFileSync(join(out, "f_mul.S"), "utf8"), /Algorithm: planted/);
  }
});

test("a short search races the stored code, and the winner stays", () => {
  const { out, id } = planted(host, 100);
  succeeds(...tune(out, "--evals", "10"));
  const [{ winner, cycles, generation }] = storedIn(out).races;
  assert.deepEqual([generation, Object.keys(cycles).sort()], [2, [id, winner].sort()]);
  succeeds("verify", out);
});

test("another CPU's code stays in the record, and the files get this CPU's", () => {
  const { out, id } = planted("elsewhere", 100);
  succeeds(...tune(out, "--evals", "10"));
  assert.equal(storedIn(out).races.find(({ cpu }) => cpu === "elsewhere").winner, id);
  assert.doesNotMatch(readFileSync(join(out, "f_mul.S"), "utf8"), /planted/);
  assert.match(succeeds("verify", out).stdout, /3 of 3 functions certified/);
});

async function searching(out: string, time: string) {
  const run = start(tune(out, "--time", time, "--jobs", "1"));
  const deadline = Date.now() + 120_000;
  while (!existsSync(checkpointPath(out, host, "f_mul", "baseline"))) {
    assert.ok(Date.now() < deadline, "no checkpoint was written");
    await setTimeout(20);
  }
  return run;
}

test("after kill -9, tune goes on from its checkpoint, and leaves only its three files", async () => {
  const out = newPath();
  const { child, ended } = await searching(out, "1h");
  child.kill("SIGKILL");
  await ended;
  assert.match(succeeds(...tune(out, "--time", "1s")).stderr, /resuming after [1-9]/);
  assert.ok(!existsSync(join(out, ".fieldsmith")));
});

test("a result survives the loss of its folder during the search", async () => {
  for (const isBlocked of [false, true]) {
    const out = newPath();
    const { child, ended } = await searching(out, "1h");
    child.kill("SIGSTOP");
    rmSync(out, { recursive: true });
    if (isBlocked) writeFileSync(out, "");
    child.kill("SIGCONT");
    child.kill("SIGINT");
    const { status, stderr } = await ended;
    assert.equal(status, isBlocked ? 2 : 0, stderr);
    const home = isBlocked ? /the files are in (.*) instead/.exec(stderr)[1] : out;
    assert.equal(storedIn(home).races[0].cpu, host);
    succeeds("verify", home);
    rmSync(home, { recursive: true });
  }
});
