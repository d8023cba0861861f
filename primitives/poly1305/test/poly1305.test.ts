/** poly1305.h, on every implementation that this CPU can run. The AEAD's tests compare it with peers at every length. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hostCpu } from "../../../optimizer/index.js";
import {
  assertAnswers,
  assertKeepsSecrets,
  type Call,
  Exerciser,
  flipped,
  forcing,
  seededBytes,
  testFile,
} from "../../../test/primitives/kit.js";
import { tagOf } from "../self-test.js";
import { knownCases, secretCalls } from "./cases.js";

const [key, message] = [seededBytes("key", 32), seededBytes("message", 5)];

for (const implementation of [...hostCpu().instructionSets, "portable"]) {
  describe(`Poly1305, ${implementation}`, () => {
    const exerciser = new Exerciser(testFile("poly1305"), ["gcc", "-O2", forcing(implementation)]);

    test("gives the RFC's answers, and those at the edges of the carries", () => {
      assert.equal(exerciser.implementation(), implementation);
      assertAnswers(exerciser, knownCases());
    });

    test("verifies a tag, and no other", () => {
      const tag = tagOf(key, message);
      const tags = [tag, ...Array.from({ length: 128 }, (_, bit) => flipped(tag, bit))];
      const statuses = exerciser.answers(tags.map((own) => ["verify", key, message, own])).map(({ status }) => status);
      assert.deepEqual(statuses, [1, ...Array(128).fill(0)]);
    });

    test("a context that is finished, or was never started, gives no tag until it is started", () => {
      const finished: Call[] = [["init", key], ["final"]];
      for (const before of [finished, []]) {
        for (const misuse of [["final"], ["update", message], ["update", Buffer.alloc(0)]] as const) {
          assert.throws(() => exerciser.answers([...before, misuse]), /SIGILL/);
        }
      }
      const answers = exerciser.answers([...finished, ["init", key], ["update", message], ["final"]]);
      assert.equal(answers[4].outputs[0], tagOf(key, message).toString("hex"));
    });

    test("keeps secrets out of branches and addresses, and off the stack", () => {
      assertKeepsSecrets(exerciser, secretCalls);
    });
  });
}
