/** Every primitive under other compilers, options and targets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { primitives } from "../../primitives/index.js";
import { assertCleanBuild, OTHER_BUILDS } from "./builds.js";
import { assertAnswers, Exerciser, forcing, subjectOf, testFile } from "./kit.js";

for (const name of Object.keys(primitives)) {
  const subject = await subjectOf(name);
  for (const command of OTHER_BUILDS) {
    test(`${name}.h under ${command.join(" ")}`, () => {
      const exerciser = assertCleanBuild(testFile(name), subject, command);
      // Valgrind hides ADX from CPUID, and cannot run all that -march=native may give.
      const isForced = command.length === 3 && command[2].includes("FORCE");
      if (isForced && exerciser.suitsValgrind) assert.equal(exerciser.leaks(subject.secretCalls("first")), "");
    });
  }

  test(`${name}.h has no undefined behaviour, with or without __int128`, () => {
    for (const options of [[], [forcing("portable"), "-DFIELDSMITH_NO_INT128"]]) {
      const command = ["gcc", "-O1", "-fsanitize=undefined,address", "-fno-sanitize-recover", ...options];
      assertAnswers(new Exerciser(testFile(name), command), subject.knownCases());
    }
  });
}
