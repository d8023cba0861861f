/** chacha20poly1305.h, on every implementation that this CPU can run. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hostCpu } from "../../../optimizer/index.js";
import {
  assertAnswers,
  assertKeepsSecrets,
  bytes,
  Exerciser,
  flipped,
  forcing,
  hexOf,
  littleEndian,
  needsWycheproof,
  seededBytes,
  testFile,
  wycheproofCases,
} from "../../../test/primitives/kit.js";
import { assertEveryLength, knownCases, secretCalls, UNTOUCHED } from "./cases.js";

/** The sweep splits every length at every place. */
const SPLIT_STRIDE = 29;
const LAST_COUNTER = 2 ** 32 - 1;

type AeadCase = Record<"key" | "iv" | "aad" | "msg" | "ct" | "tag", string>;

const [key, nonce, aad] = [seededBytes("key", 32), seededBytes("nonce", 12), seededBytes("aad", 5)];

const eachBitFlipped = (data: Buffer) => Array.from({ length: 8 * data.length }, (_, bit) => flipped(data, bit));

for (const implementation of [...hostCpu().instructionSets, "portable"]) {
  describe(`RFC 8439, ${implementation}`, () => {
    const exerciser = new Exerciser(testFile("chacha20poly1305"), ["gcc", "-O2", forcing(implementation)]);

    test("gives the RFC's answers", () => {
      assert.equal(exerciser.implementation(), implementation);
      assertAnswers(exerciser, knownCases());
    });

    test("agrees with OpenSSL and libsodium at every length, alignment and split", () => {
      assertEveryLength(implementation, SPLIT_STRIDE);
    });

    test("passes Wycheproof's cases", needsWycheproof, () => {
      const all = wycheproofCases<AeadCase>("chacha20_poly1305_test.json");
      const cases = all.filter(({ iv }) => iv.length === 24);
      // The API has no way to give a nonce of another size.
      assert.ok(all.every((own) => cases.includes(own) || own.result === "invalid"));
      const opened = exerciser.answers(cases.map((c) => ["open", ...[c.key, c.iv, c.aad, c.ct, c.tag].map(bytes)]));
      const sealed = exerciser.answers(cases.map((c) => ["seal", ...[c.key, c.iv, c.aad, c.msg].map(bytes)]));
      for (const [i, { tcId, result, msg, ct, tag }] of cases.entries()) {
        const refused = { status: 0, outputs: [UNTOUCHED.repeat(ct.length / 2)] };
        assert.deepEqual(opened[i], result === "valid" ? { status: 1, outputs: [msg] } : refused, `case ${tcId}`);
        if (result === "valid") assert.deepEqual(sealed[i], { status: 1, outputs: [ct, tag] }, `case ${tcId}`);
      }
    });

    test("writes no plaintext if any one bit is wrong", () => {
      for (const length of [3, 1030]) {
        const [{ outputs }] = exerciser.answers([["seal", key, nonce, aad, seededBytes("message", length)]]);
        const [text, tag] = outputs.map(bytes);
        const answers = exerciser.answers([
          ["open", key, nonce, aad, text, tag],
          ...eachBitFlipped(tag).map((wrong) => ["open", key, nonce, aad, text, wrong] as const),
          ...eachBitFlipped(aad).map((wrong) => ["open", key, nonce, wrong, text, tag] as const),
          ...[0, 4 * length, 8 * length - 1].map((bit) => ["open", key, nonce, aad, flipped(text, bit), tag] as const),
        ]);
        assert.deepEqual(answers.shift(), { status: 1, outputs: [hexOf(seededBytes("message", length))] });
        for (const answer of answers) assert.deepEqual(answer, { status: 0, outputs: [UNTOUCHED.repeat(length)] });
      }
    });

    test("uses the last block of the counter, and refuses the next", () => {
      const at = (operation: string, blocks: number, length: number) =>
        [operation, key, nonce, littleEndian(LAST_COUNTER + 1 - blocks, 4), Buffer.alloc(length)] as const;
      const [fits, over, halves, overHalves, huge, largest] = exerciser.answers([
        at("cipher", 9, 576),
        at("cipher", 9, 577),
        at("cipher_halves", 9, 576),
        at("cipher_halves", 9, 577),
        ["too_long", key, nonce, littleEndian(64 * LAST_COUNTER + 1, 8)],
        ["too_long", key, nonce, littleEndian(2n ** 64n - 1n, 8)],
      ]);
      assert.deepEqual(over, { status: 0, outputs: [UNTOUCHED.repeat(577)] });
      assert.deepEqual([fits.status, halves.status, halves.outputs[0]], [1, 0b011, fits.outputs[0]]);
      assert.equal(overHalves.status, 0b001);
      assert.equal(overHalves.outputs[0], fits.outputs[0].slice(0, 2 * 288) + UNTOUCHED.repeat(289));
      for (const answer of [huge, largest])
        assert.deepEqual(answer, { status: 0, outputs: ["", UNTOUCHED.repeat(16)] });
    });

    test("keeps secrets out of branches and addresses, and off the stack", () => {
      assertKeepsSecrets(exerciser, secretCalls);
    });
  });
}
