/** The builds of the sweeps. FILTER is a pattern for the tests' titles. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Build } from "./scan.js";
import { describe } from "./subjects.js";

const LEVELS = ["-O0", "-O1", "-O2", "-O3", "-Os", "-Oz"];
const matrix = (cores: Build["core"][], compilers: Build["compiler"][], levels: string[]): Build[] =>
  cores.flatMap((core) => compilers.flatMap((compiler) => levels.map((level) => ({ core, compiler, level }))));

export const builds = [
  ...matrix(["Cortex-M0", "PowerPC", "RV32IM"], ["clang-19", "gcc"], LEVELS),
  ...matrix(["Cortex-M0", "PowerPC"], ["clang"], ["-O2"]),
];

/** With no multiplier a product takes thousands of instructions, which is too slow for a curve. */
export const withoutMultiplier = matrix(["RV32I"], ["clang-19", "gcc"], ["-O2"]);

export function scan(what: string, all: readonly Build[], leaks: (build: Build) => string[] | Promise<string[]>): void {
  for (const build of all) {
    const title = `${what} has no leak on ${describe(build)}`;
    if (RegExp(process.env.FILTER ?? "").test(title)) test(title, async () => assert.deepEqual(await leaks(build), []));
  }
}
