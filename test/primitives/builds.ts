/** One header under one compiler: right answers, no call of the C library, and nothing left on the stack. */

import assert from "node:assert/strict";
import { assertAnswers, assertWipesStack, CROSS_TARGETS, Exerciser, type Subject } from "./kit.js";

export const emulatorOf = (compiler: string) => CROSS_TARGETS.find((target) => target.compiler === compiler)?.emulator;

/** Unoptimized portable C, and gcc's without `__int128`, keep nearly every word of a kernel in its frame. */
export function stackLimit(command: readonly string[]): number | undefined {
  const isPortable = command.some((word) => /PORTABLE|-linux-/.test(word));
  return (isPortable && command.includes("-O0")) || command.some((word) => /^i686|NO_INT128/.test(word))
    ? 100_000
    : undefined;
}

export function assertCleanBuild(source: string, subject: Subject, command: readonly string[]): Exerciser {
  const exerciser = new Exerciser(source, command, emulatorOf(command[0]));
  assertAnswers(exerciser, subject.knownCases());
  assertWipesStack(exerciser, subject.secretCalls, stackLimit(command));
  if (!command.includes("-flto")) assert.deepEqual(exerciser.imports(), []);
  return exerciser;
}

const each = (...lists: string[][]): string[][] =>
  lists.reduce<string[][]>((commands, list) => commands.flatMap((start) => list.map((word) => [...start, word])), [[]]);

const PORTABLE = "-DFIELDSMITH_FORCE_PORTABLE";
const LEVELS = ["-O0", "-Og", "-O1", "-O2", "-O3", "-Os"];

/** What most users type. */
export const USUAL_BUILDS = [
  ["gcc", "-O2"],
  ["clang", "-O2"],
  ["clang", "-O0"],
  ["gcc", "-O2", PORTABLE],
  ["aarch64-linux-gnu-gcc", "-O2"],
];

export const OTHER_BUILDS = [
  ...each(
    ["gcc", "clang"],
    LEVELS,
    ["AVX2", "ADX", "BASELINE", "PORTABLE"].map((name) => `-DFIELDSMITH_FORCE_${name}`),
  ),
  ...each(["gcc", "clang"], LEVELS, ["-fno-omit-frame-pointer"], ["-fstack-protector-all"]),
  ...each(["gcc", "clang"], ["-O2"], ["-march=native", "-mno-red-zone", "-fPIC", "-ffreestanding"]),
  ...each(["gcc", "clang"], ["-O3"], ["-march=native", "-DFIELDSMITH_NO_INT128"], [PORTABLE]),
  ...each(["aarch64-linux-gnu-gcc"], ["-O0", "-O1", "-O3", "-Os"]),
  ["i686-linux-gnu-gcc", "-O2"],
  ["clang", "-Oz"],
  ["clang", "-O2", "-masm=intel", "-flto"],
  ["g++", "-O2"],
  ["clang++", "-O2"],
];
