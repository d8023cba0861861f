/** poly1305.h and chacha20poly1305.h under other compilers, options and targets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { assertKeepsSecrets, assertWipesStack, Exerciser, forcing } from "./kit.js";
import { assertEveryLength, assertKnownAnswers, secretCalls } from "./symmetric-cases.js";

const implementations = [...hostCpu().instructionSets, "portable"];

function exercised(command: readonly string[], emulator?: readonly string[]) {
  const exerciser = new Exerciser("symmetric.c", command, emulator);
  assertKnownAnswers(exerciser);
  return [exerciser, (secret: string) => secretCalls(exerciser, secret)] as const;
}

for (const compiler of ["gcc", "clang"]) {
  for (const level of ["-O0", "-O1", "-O2", "-O3", "-Os"]) {
    for (const implementation of implementations) {
      test(`${compiler} ${level} ${implementation}`, () => {
        const mostBytes = level === "-O0" && implementation === "portable" ? 40_000 : undefined;
        assertKeepsSecrets(...exercised([compiler, level, forcing(implementation)]), mostBytes);
      });
    }
    test(`${compiler} ${level}, chosen at run time, with frame pointers and stack protectors`, () => {
      assertWipesStack(...exercised([compiler, level, "-fno-omit-frame-pointer", "-fstack-protector-all"]));
    });
  }
}

for (const implementation of implementations) {
  test(`every split of every length, ${implementation}`, () => assertEveryLength(implementation, 1));
}

test("every length, with Poly1305's vector code from its first turn on", () => {
  assertEveryLength(implementations[0], 29, "-DFIELDSMITH_POLY1305_VECTOR_BYTES=0");
});

test("clang in Intel syntax, with link-time optimization", () => {
  assertWipesStack(...exercised(["clang", "-O2", "-masm=intel", "-flto"]));
});

test("C++", () => {
  for (const compiler of ["g++", "clang++"]) exercised([compiler, "-O2"]);
});

test("no undefined behaviour, with or without __int128", () => {
  for (const options of [[], [forcing("portable"), "-DFIELDSMITH_NO_INT128"]]) {
    exercised(["gcc", "-O1", "-fsanitize=undefined,address", "-fno-sanitize-recover", ...options]);
  }
});

for (const [compiler, emulator] of [
  ["aarch64-linux-gnu-gcc", "qemu-aarch64"],
  ["i686-linux-gnu-gcc", "qemu-i386"],
]) {
  test(`the portable code under ${emulator}`, () => {
    const [exerciser, calls] = exercised([compiler, "-O2", "-static"], [emulator]);
    assert.equal(exerciser.implementation(), "portable");
    assertWipesStack(exerciser, calls);
  });
}

test("no vector code where the CPU lacks AVX2, or the system does not save its registers", () => {
  for (const [cpu, expected] of [
    ["max", "avx2"],
    ["max,-avx2", "adx"],
    ["max,-xsave", "adx"],
    ["Nehalem", "baseline"],
  ]) {
    const [exerciser] = exercised(["gcc", "-O2"], ["qemu-x86_64", "-cpu", cpu]);
    assert.equal(exerciser.implementation(), expected, cpu);
  }
});
