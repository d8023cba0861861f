/** Every primitive, as users build it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { primitives } from "../../primitives/index.js";
import { assertCleanBuild, USUAL_BUILDS } from "./builds.js";
import { assertAnswers, Exerciser, subjectOf, testFile } from "./kit.js";

for (const name of Object.keys(primitives)) {
  const subject = await subjectOf(name);
  for (const command of USUAL_BUILDS) {
    test(`${name}.h is right and leaves no secret, under ${command.join(" ")}`, () => {
      assertCleanBuild(testFile(name), subject, command);
    });
  }

  test(`${name}.h runs no code that the CPU lacks, or whose registers the system does not save`, async () => {
    const exerciser = new Exerciser(testFile(name), ["g++", "-O1", "-masm=intel"]);
    const { jobs } = await primitives[name]();
    const best = jobs.some(({ instructionSets }) => instructionSets.includes("avx2")) ? "avx2" : "adx";
    for (const [cpu, expected] of Object.entries({
      max: best,
      "max,-avx2": "adx",
      "max,-xsave": "adx",
      Nehalem: "baseline",
    })) {
      const emulator = ["qemu-x86_64", "-cpu", cpu];
      assert.equal(exerciser.implementation(emulator), expected, cpu);
      assertAnswers(exerciser, subject.knownCases(), emulator);
    }
  });
}
