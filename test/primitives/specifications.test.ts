/** Runs the Coq specifications of SHA-512, Ed25519 and P-256 ECDH, as extracted, on the cases of the headers. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import * as edwards from "../../primitives/ed25519/test/cases.js";
import * as p256 from "../../primitives/p256/test/cases.js";
import { probe } from "../model/encodings.js";
import { type Call, type Case, hexOf, seededBytes } from "./kit.js";

/** For each call its bytes in hexadecimal, or null for a refusal. */
const specified = (calls: readonly Call[]) =>
  probe({ request: "specified", calls: calls.map(([name, ...inputs]) => [name, ...inputs.map(hexOf)]) });

function assertSpecified(cases: readonly Case[], names: readonly string[]) {
  const chosen = cases.filter(({ call }) => names.includes(call[0]));
  assert.ok(chosen.length > 0);
  assert.deepEqual(
    specified(chosen.map(({ call }) => call)),
    chosen.map(({ status, outputs }) => (status ? (outputs[0] ?? "") : null)),
  );
}

test("the specification of SHA-512 agrees with OpenSSL around the ends of blocks", () => {
  const messages = [0, 1, 111, 112, 127, 128, 239, 240, 300].map((length) => seededBytes("message", length));
  assert.deepEqual(
    specified(messages.map((message) => ["sha512", message])),
    messages.map((message) => createHash("sha512").update(message).digest("hex")),
  );
});

test("the specification of Ed25519 gives the vectors of RFC 8032, and refuses altered signatures", () => {
  const altered = edwards.flippedCases().filter((_, bit) => bit % 256 === 255 || bit === 512);
  assertSpecified([...edwards.rfcCases(), ...altered], ["keypair", "sign", "verify"]);
});

test("the specification of ECDH gives the vectors of RFC 5903, and refuses what the header does", () => {
  const cases = [...p256.rfcCases(), ...p256.opensslCases(4), ...p256.invalidCases()];
  assertSpecified(cases, ["ecdh", "public_key", "is_valid"]);
});
