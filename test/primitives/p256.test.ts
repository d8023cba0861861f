import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAnswers, assertKeepsSecrets, Exerciser, forcing, needsWycheproof } from "./kit.js";
import {
  extremeScalars,
  inPlaceCase,
  invalidCases,
  opensslCases,
  rfcCases,
  secretCalls,
  wycheproofEcdh,
} from "./p256-cases.js";

const random = opensslCases(200);
const extremes = extremeScalars();

for (const [implementation, ...command] of [
  ["adx", "gcc", "-O2"],
  ["baseline", "clang++", "-O2"],
  ["portable", "clang", "-O2"],
]) {
  test(`p256.h with the ${implementation} code, under ${command.join(" ")}`, async (t) => {
    const exerciser = new Exerciser("p256.c", [...command, forcing(implementation)]);
    assert.equal(exerciser.implementation(), implementation);
    await t.test("RFC 5903, also in place", () => assertAnswers(exerciser, [...rfcCases(), inPlaceCase()]));
    await t.test("agreement with OpenSSL", () => assertAnswers(exerciser, random));
    await t.test("scalars near 0 and the order", () => assertAnswers(exerciser, extremes));
    await t.test("invalid points and scalars", () => assertAnswers(exerciser, invalidCases()));
    await t.test("Wycheproof's ECDH", needsWycheproof, () => assertAnswers(exerciser, wycheproofEcdh()));
    await t.test("constant time, and a small and clean stack", () => assertKeepsSecrets(exerciser, secretCalls));
  });
}
