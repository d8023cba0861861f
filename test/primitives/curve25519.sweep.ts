import assert from "node:assert/strict";
import { test } from "node:test";
import { edgeCases, iterated, opensslCases, rfcCases, secretCalls } from "./curve25519-cases.js";
import { assertAnswers, assertKeepsSecrets, assertWipesStack, Exerciser, forcing } from "./kit.js";

const cases = [...opensslCases(10, 60), ...edgeCases()];

for (const compiler of ["gcc", "clang"]) {
  for (const level of ["-O0", "-O1", "-O2", "-O3", "-Os"]) {
    for (const implementation of ["avx2", "adx", "baseline", "portable"]) {
      test(`${compiler} ${level} ${implementation}`, () => {
        const exerciser = new Exerciser("curve25519.c", [compiler, level, forcing(implementation)]);
        assertAnswers(exerciser, cases);
        const unoptimized = level === "-O0" && implementation === "portable";
        assertKeepsSecrets(exerciser, secretCalls, unoptimized ? 100_000 : undefined);
      });
    }
  }
}

test("clang in Intel syntax, with link-time optimization", () => {
  const exerciser = new Exerciser("curve25519.c", ["clang", "-O2", "-masm=intel", "-flto"]);
  assertAnswers(exerciser, cases);
  assertWipesStack(exerciser, secretCalls);
});

test("no undefined behaviour, with or without __int128", () => {
  for (const options of [[], [forcing("portable"), "-DFIELDSMITH_NO_INT128"]]) {
    const command = ["gcc", "-O1", "-fsanitize=undefined,address", "-fno-sanitize-recover", ...options];
    assertAnswers(new Exerciser("curve25519.c", command), cases);
  }
});

for (const [compiler, emulator] of [
  ["aarch64-linux-gnu-gcc", "qemu-aarch64"],
  ["i686-linux-gnu-gcc", "qemu-i386"],
]) {
  test(`the portable code under ${emulator}`, () => {
    const exerciser = new Exerciser("curve25519.c", [compiler, "-O2", "-static"], [emulator]);
    assert.equal(exerciser.implementation(), "portable");
    assertAnswers(exerciser, [...rfcCases(), ...cases]);
    assertWipesStack(exerciser, secretCalls);
  });
}

test("a million iterations of RFC 7748, and 20,000 agreements with OpenSSL", () => {
  const exerciser = new Exerciser("curve25519.c", ["gcc", "-O2"]);
  assertAnswers(exerciser, [iterated(1_000_000, "7c3911e0ab2586fd864497297e575e6f3bc601c0883c30df5f4dd2d24f665424")]);
  for (let first = 0; first < 20_000; first += 2000) assertAnswers(exerciser, opensslCases(2000, first));
});
