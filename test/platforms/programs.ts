/** The self-test's program over a header, on Windows and macOS. */

import assert from "node:assert/strict";
import { once } from "../../bench/tools.js";
import { hostCpu } from "../../optimizer/index.js";
import { driverSource, type Trial } from "../../project/self-test/driver.js";
import { edited } from "../check/samples.js";
import { exercise, fileWith } from "../library/libraries.js";
import { fieldsmith } from "../scratch.js";
import { apple, asMsvc, clangCl, machoLoader, mingw, ownFile, type Toolchain } from "./toolchains.js";
import { WINE } from "./wine.js";

export const BEST_SCALAR = hostCpu().instructionSets.includes("adx") ? "adx" : "baseline";

/** `msvcFiles` are those beside the program's headers. */
export const toolchains = (...msvcFiles: string[]): Toolchain[] => [mingw, clangCl, asMsvc(msvcFiles), apple];

const [loader, watcher] = [machoLoader, () => mingw.compile(ownFile("watch.c"), ["-O1"])].map(once);
const launcher = (toolchain: Toolchain) => (toolchain === apple ? [loader()] : WINE);

/** With `watched`, every call goes through watch.c. */
export function programOver(toolchain: Toolchain, header: string, trial: Trial, options: string[], watched = false) {
  const watching = {
    "static FILE *questions":
      "uint64_t watched(uint64_t (*)(unsigned, void *const *, const uint64_t *), unsigned, void *const *, const uint64_t *);\nstatic FILE *questions",
    "= self_test_call(": "= watched(self_test_call, ",
  };
  const source = fileWith(`#include "${header}"\n${edited(driverSource(trial), watched ? watching : {})}`);
  return toolchain.link([toolchain.compile(source, options), ...(watched ? [watcher()] : [])], options);
}

export const outcomeOf = (toolchain: Toolchain, trial: Trial, program: string) =>
  exercise(trial, [...launcher(toolchain), program]);

/** Fails on a wrong answer. Gives the implementation that ran, and at how many instructions Windows unwound. */
export function answersRightly(toolchain: Toolchain, trial: Trial, program: string) {
  const { status, wrong, stdout, stderr } = outcomeOf(toolchain, trial, program);
  assert.deepEqual({ status, wrong }, { status: 0, wrong: undefined }, stderr.slice(-500));
  const counts = [...stderr.matchAll(/^unwound (\d+)/gm)].map(([, count]) => Number(count));
  return { implementation: stdout.trim(), unwound: counts.reduce((sum, count) => sum + count, 0) };
}

export function verifiedIn(header: string, program: string) {
  const { status, stdout, stderr } = fieldsmith(["verify", header, "--program", program, "--json"]);
  assert.ok(status === 0 || status === 1, stderr);
  const { libraries, others } = JSON.parse(stdout);
  const [{ certified, exports, problems }] = [...libraries, ...others];
  return { status, certified, exports, problems };
}

export function assertCertifiedIn(header: string, program: string): void {
  const { status, problems, exports } = verifiedIn(header, program);
  assert.deepEqual({ status, problems }, { status: 0, problems: [] });
  assert.ok(exports.every(({ certified }) => certified));
}
