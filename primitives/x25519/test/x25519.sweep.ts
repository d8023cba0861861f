import { test } from "node:test";
import { assertAnswers, Exerciser, testFile } from "../../../test/primitives/kit.js";
import { iterated, opensslCases } from "./cases.js";

test("a million iterations of RFC 7748, and 20,000 agreements with OpenSSL", () => {
  const exerciser = new Exerciser(testFile("x25519"), ["gcc", "-O2"]);
  assertAnswers(exerciser, [iterated(1_000_000, "7c3911e0ab2586fd864497297e575e6f3bc601c0883c30df5f4dd2d24f665424")]);
  for (let first = 0; first < 20_000; first += 2000) assertAnswers(exerciser, opensslCases(2000, first));
});
