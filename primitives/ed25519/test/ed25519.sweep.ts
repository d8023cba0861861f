import { test } from "node:test";
import { assertAnswers, Exerciser, testFile } from "../../../test/primitives/kit.js";
import { opensslCases } from "./cases.js";

test("20,000 keys and signatures agree with OpenSSL", () => {
  const exerciser = new Exerciser(testFile("ed25519"), ["gcc", "-O2"]);
  for (let first = 0; first < 20_000; first += 2000) assertAnswers(exerciser, opensslCases(2000, first));
});
