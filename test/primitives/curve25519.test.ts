import assert from "node:assert/strict";
import { test } from "node:test";
import {
  edgeCases,
  flippedCases,
  opensslCases,
  rfcCases,
  secretCalls,
  wycheproofEd25519,
  wycheproofX25519,
} from "./curve25519-cases.js";
import { assertAnswers, assertKeepsSecrets, Exerciser, forcing, needsWycheproof } from "./kit.js";

const random = opensslCases(300);
const edges = [...edgeCases(), ...flippedCases()];

test("libsodium gives the answers that are asked of the headers", () => {
  const sodium = new Exerciser("curve25519.c", ["gcc", "-O0", "-DWITH_LIBSODIUM", "-lsodium"]);
  assert.equal(sodium.implementation(), "libsodium");
  assertAnswers(sodium, [...random.filter(({ call }) => call[0] !== "in_place"), ...edges]);
});

// Valgrind runs ADX code but hides it from CPUID, so each implementation is forced.
for (const [implementation, ...command] of [
  ["avx2", "gcc", "-O2"],
  ["adx", "clang", "-O1"],
  ["baseline", "clang++", "-O2"],
  ["portable", "clang", "-O2"],
]) {
  test(`x25519.h and ed25519.h with the ${implementation} code, under ${command.join(" ")}`, async (t) => {
    const exerciser = new Exerciser("curve25519.c", [...command, forcing(implementation)]);
    assert.equal(exerciser.implementation(), implementation);
    await t.test("the vectors of RFC 7748 and RFC 8032", () => assertAnswers(exerciser, rfcCases()));
    await t.test("agreement with OpenSSL and libsodium", () => assertAnswers(exerciser, random));
    await t.test("invalid points, malleable signatures and zero secrets", () => assertAnswers(exerciser, edges));
    await t.test("Wycheproof's X25519", needsWycheproof, () => assertAnswers(exerciser, wycheproofX25519()));
    await t.test("Wycheproof's Ed25519", needsWycheproof, () => assertAnswers(exerciser, wycheproofEd25519()));
    await t.test("constant time, and a small and clean stack", () => assertKeepsSecrets(exerciser, secretCalls));
  });
}

test("a build that chooses at run time is right on CPUs with and without ADX and AVX2", () => {
  const exerciser = new Exerciser("curve25519.c", ["g++", "-O1", "-masm=intel"]);
  for (const [cpu, implementation] of [
    ["Nehalem", "baseline"],
    ["max,-avx2", "adx"],
    ["max", "avx2"],
  ]) {
    const emulator = ["qemu-x86_64", "-cpu", cpu];
    assert.equal(exerciser.implementation(emulator), implementation);
    assertAnswers(exerciser, opensslCases(3, 63), emulator);
  }
});
