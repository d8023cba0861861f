/** The committed headers and Fiat's API on Windows and macOS, in each way to build them. FILTER picks by title. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { primitives } from "../../primitives/index.js";
import { dispatchSource } from "../../project/self-test/driver.js";
import { fieldTrial } from "../../project/self-test/field.js";
import { committedTrial, fileWith, forcing, generatedFolder, newLibrary } from "../library/libraries.js";
import { answersRightly, assertCertifiedIn, BEST_SCALAR, programOver, toolchains } from "./programs.js";
import { apple } from "./toolchains.js";

const paths = [...Object.keys(primitives).map((name) => `include/fieldsmith/${name}.h`), "p256.h", "curve25519.h"];
const fiat = await newLibrary("p384", "--api", "fiat", "--assembly", "msvc");
const subjects = [
  ...(await Promise.all(paths.map(async (path) => [join(generatedFolder, path), await committedTrial(path, 4)]))),
  [fiat.header, fieldTrial(fiat, 4)],
];

function sweep(title: string, body: () => void): void {
  if (RegExp(process.env.FILTER ?? "").test(title)) test(title, body);
}

for (const [header, trial] of subjects) {
  for (const toolchain of toolchains(header.replace(/\.h$/, "_msvc.asm"))) {
    const [subject, onWindows] = [`${trial.file} under ${toolchain.name}`, toolchain !== apple];
    const run = (options: string[], watched = false) => {
      const program = programOver(toolchain, header, trial, options, watched);
      return { program, ...answersRightly(toolchain, trial, program) };
    };

    sweep(`${subject} runs the best assembly, which is certified in the program`, () => {
      const { program, implementation } = run(["-O2"]);
      // A field's header names only its scalar code.
      const named = hostCpu().instructionSets.find((set) => trial.text.includes(`? "${set}" :`));
      assert.equal(implementation, header.includes("fieldsmith/") ? (named ?? "baseline") : BEST_SCALAR);
      assertCertifiedIn(header, program);
    });

    sweep(`${subject} is right in other builds`, () => {
      assert.equal(run(["-O0", forcing("baseline")]).implementation, "baseline");
      assert.equal(run(["-O1", forcing("portable")]).implementation, "portable");
      assert.notEqual(run(["-O2", "-flto"]).implementation, "portable");
    });

    sweep(`${subject} links from two translation units into one library`, () => {
      const units = ["first", "second"].map((name) => {
        const calls = dispatchSource(trial).replace("self_test_call", name);
        return toolchain.compile(fileWith(`#include "${header}"\n${calls}`), ["-O1"]);
      });
      toolchain.linkLibrary(units);
    });

    if (!onWindows) continue;
    sweep(`${subject} unwinds at every instruction, and grows its stack page by page`, () => {
      for (const options of [["-O1"], ["-O1", forcing("baseline")]]) assert.ok(run(options, true).unwound > 100);
    });
  }
}
