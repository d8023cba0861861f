/** Races inside whole primitives. */

import assert from "node:assert/strict";
import { mkdirSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { hostCpu, type Race } from "../../optimizer/index.js";
import { primitives } from "../../primitives/index.js";
import { resultFor } from "../../project/store/choice.js";
import { Snapshot } from "../../project/store/store.js";
import { Ledger } from "../../project/verify/ledger.js";
import { courseOf, subjectsOf } from "../../project/workloads/course.js";
import { judgedInPrimitives, undiluted } from "../../project/workloads/finalists.js";
import { type Heat, racePatches, shareOf, timingOf } from "../../project/workloads/timer.js";
import { generatedFolder } from "../library/libraries.js";
import { newPath, padded } from "./projects.js";

async function subjectOf(name: string) {
  const [recipe, scratch] = [await primitives[name](), newPath()];
  mkdirSync(scratch);
  const snapshot = new Snapshot(generatedFolder, recipe.jobs, [recipe]);
  return subjectsOf([recipe], snapshot, { cpu: hostCpu().microarchitecture, scratch })[0];
}

const heat = (cycles: number[], hashes = [1, 1]): Heat => ({
  quiet: true,
  patches: cycles.map((own, i) => [{ cycles: own, hash: hashes[i] }]),
});

const isNear = (a: number, b: number) => Math.abs(a - b) < 1e-6;

test("what slows a whole heat is no noise, and what changes the order is", () => {
  const steady = timingOf([1, 3, 1, 2, 1, 1, 5].map((pace) => heat([100 * pace, 90 * pace])));
  assert.ok(isNear(steady.cycles[1], 90) && isNear(steady.noise, 0));
  assert.ok(timingOf([90, 110, 95, 105, 99, 85, 115].map((own) => heat([100, own]))).noise > 0.1);
});

test("a gain and its noise are scaled up by the share, and a busy core raises the noise", () => {
  const timing = { cycles: [1000, 990], noise: 0.004, alone: true };
  const { ratios, noise } = undiluted([timing], 0.25);
  assert.ok(isNear(ratios[1], 0.99 ** 4) && isNear(noise, 0.016));
  assert.ok(isNear(undiluted([timing, timing], 0.5).ratios[1], 0.99 ** 4));
  assert.equal(undiluted([{ ...timing, alone: false }], 1).noise, 0.1);
});

/** The tests of generated/ certify its code. */
const trusting = { refusalsOf: async (claims: unknown[]) => claims.map(() => undefined) } as unknown as Ledger;

for (const name of Object.keys(primitives)) {
  test(`${name} is compiled once, and its workloads call the kernels that they name`, async () => {
    const subject = await subjectOf(name);
    const timed = subject.recipe.workloads.kernels.filter(({ workloads }) => workloads.length > 0);
    assert.ok(timed.length > 0);
    for (const { job, workloads } of timed.filter((kernel) => kernel.job.instructionSets.includes("baseline"))) {
      const kernels = [resultFor(subject.storedOf(job), "baseline").kernel];
      const course = await courseOf(subject, trusting, "baseline", { job, kernels }, workloads);
      assert.ok(shareOf(course) > 0, job.symbol);
    }
    assert.equal(readdirSync(subject.scratch).filter((file) => file.endsWith(".o")).length, 1);
  });
}

test("a finalist is timed in place, and one that is wrong or refused cannot win", async () => {
  const subject = await subjectOf("poly1305");
  const { job, workloads } = subject.recipe.workloads.kernels.find(({ key }) => key === "poly_block");
  const held = resultFor(subject.storedOf(job), "baseline");
  const carries = ({ mnemonic }) => mnemonic === "adc";
  const instructions = held.kernel.instructions.map((own) => (carries(own) ? { ...own, mnemonic: "sbb" } : own));
  const wrong = { ...held, id: "0", kernel: { ...held.kernel, instructions } };

  const course = await courseOf(
    subject,
    trusting,
    "baseline",
    { job, kernels: [held.kernel, wrong.kernel] },
    workloads,
  );
  assert.deepEqual(racePatches(course, 0.01).cycles.map(Number.isFinite), [true, false]);

  const warnings: string[] = [];
  const events = { warn: (message: string) => warnings.push(message) };
  const { signal } = new AbortController();
  const venue = { primitives: [subject], ledger: new Ledger(), folder: subject.scratch, signal, events };
  const race = { scores: [20, 1, 1, 7], noise: 0 } as unknown as Race;
  const { scores } = await judgedInPrimitives(race, job, [held, wrong, padded(held, 400)], venue);
  assert.deepEqual([scores[0], scores[1], scores[2] > 20, scores[3]], [20, Number.POSITIVE_INFINITY, true, 7]);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /the checker refused a candidate/);
});
