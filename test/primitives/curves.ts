/** The builds on which each curve's header answers all of its cases. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsAvx512 } from "../vector/subjects.js";
import {
  assertAnswers,
  assertKeepsSecrets,
  type Case,
  Exerciser,
  forcing,
  needsWycheproof,
  type SecretCalls,
  testFile,
} from "./kit.js";

export interface Curve {
  readonly name: string;
  /** By title. */
  readonly cases: Readonly<Record<string, readonly Case[]>>;
  wycheproof(): Case[];
  readonly secretCalls: SecretCalls;
  readonly hasAvx512?: boolean;
}

export function testCurve({ name, cases, wycheproof, secretCalls, hasAvx512 }: Curve): void {
  // Valgrind runs ADX code but hides it from CPUID, so each implementation is forced.
  for (const [implementation, ...command] of [
    ...(hasAvx512 ? [["avx512", "gcc", "-O2"]] : []),
    ["avx2", "gcc", "-O2"],
    ["adx", "clang", "-O1"],
    ["baseline", "clang++", "-O2"],
    ["portable", "clang", "-O2"],
    ["portable", "gcc", "-O2"],
  ]) {
    test(
      `${name}.h with the ${implementation} code, under ${command.join(" ")}`,
      implementation === "avx512" ? needsAvx512 : {},
      async (t) => {
        const exerciser = new Exerciser(testFile(name), [...command, forcing(implementation)]);
        assert.equal(exerciser.implementation(), implementation);
        for (const [title, own] of Object.entries(cases)) await t.test(title, () => assertAnswers(exerciser, own));
        await t.test("Wycheproof's cases", needsWycheproof, () => assertAnswers(exerciser, wycheproof()));
        await t.test("constant time, and a small and clean stack", () => assertKeepsSecrets(exerciser, secretCalls));
      },
    );
  }
}

/** The cases are right if another library agrees with them. */
export function testAgainstLibsodium(name: string, cases: readonly Case[]): void {
  test(`libsodium gives the answers that are asked of ${name}.h`, () => {
    const sodium = new Exerciser(testFile(name), ["gcc", "-O0", "-DWITH_LIBSODIUM", "-lsodium"]);
    assert.equal(sodium.implementation(), "libsodium");
    assertAnswers(sodium, cases);
  });
}
