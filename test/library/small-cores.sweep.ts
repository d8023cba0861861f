/** Every function that handles secrets, on each small core and at each level. FILTER is a pattern for titles. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { primitives } from "../../primitives/index.js";
import { committedLibrary, newLibrary } from "./libraries.js";
import type { Build } from "./small-cores/scan.js";
import { describe, fieldLeaks, primitiveLeaks, synthLeaks } from "./small-cores/subjects.js";

const libraries = {
  "a Montgomery field": await newLibrary("2^128 - 2^97 - 1", "--strategy", "montgomery"),
  "a field with Tonelli and Shanks": await newLibrary("2^64 - 2^32 + 1"),
  "a saturated field": await newLibrary("2^127 - 1"),
  "an unsaturated field": await committedLibrary("poly1305"),
  "a field of Dettman's": await newLibrary("2^150 - 3", "--strategy", "dettman"),
  "Fiat's Montgomery API": await newLibrary("p256", "--api", "fiat"),
  "Fiat's unsaturated API": await newLibrary("curve25519", "--api", "fiat"),
};
const synthesized = await committedLibrary("p256");
const ops = ["mul", "add", "sub", "neg", "select", "cswap", "is_zero", "equal", "is_canonical", "to_bytes"];

type Scan = [what: string, leaks: (build: Build) => string[] | Promise<string[]>];
const scans: Scan[] = [
  ...Object.entries(libraries).map(([what, library]): Scan => [what, (build) => fieldLeaks(build, library)]),
  ["the C of synth", (build) => synthLeaks(build, synthesized, ops)],
  ...Object.keys(primitives).map((name): Scan => [`the primitive ${name}`, (build) => primitiveLeaks(build, name)]),
];

const LEVELS = ["-O0", "-O1", "-O2", "-O3", "-Os", "-Oz"];
const matrix = (cores: Build["core"][], compilers: Build["compiler"][], levels: string[]): Build[] =>
  cores.flatMap((core) => compilers.flatMap((compiler) => levels.map((level) => ({ core, compiler, level }))));

const builds = [
  ...matrix(["Cortex-M0", "PowerPC", "RV32IM"], ["clang-19", "gcc"], LEVELS),
  ...matrix(["Cortex-M0", "PowerPC"], ["clang"], ["-O2"]),
];

/** With no multiplier a product takes thousands of instructions, so a curve would take too long. */
const withoutMultiplier = matrix(["RV32I"], ["clang-19", "gcc"], ["-O2"]);

for (const [what, leaks] of scans) {
  for (const build of [...builds, ...(/25519$|p256$/.test(what) ? [] : withoutMultiplier)]) {
    const title = `${what} has no leak on ${describe(build)}`;
    if (RegExp(process.env.FILTER ?? "").test(title)) test(title, async () => assert.deepEqual(await leaks(build), []));
  }
}
