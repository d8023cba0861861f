/** The Coq specification of X25519, run as extracted, and its link to the ladder step that ships. */

import assert from "node:assert/strict";
import { createHash, createPrivateKey, createPublicKey, diffieHellman } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { z } from "zod";
import { contractOfText, formulaPath } from "../../fields/formula/index.js";
import { probeAll, probeOne } from "../checker/probe.js";
import { prime } from "../field/primes.js";

async function specified(cases: readonly (readonly string[])[]): Promise<string[]> {
  const bytes = (hex: string) => [...Buffer.from(hex, "hex")];
  const requests = cases.map(([scalar, point]) => ({ request: "x25519", scalar: bytes(scalar), point: bytes(point) }));
  const replies = await probeAll(requests, z.object({ bytes: z.array(z.int()) }));
  return replies.map((reply) => Buffer.from(reply.bytes).toString("hex"));
}

const nine = "09".padEnd(64, "0");
const alice = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";

/** From sections 5.2 and 6.1 of RFC 7748: the scalar, the point and the result. */
const vectors = [
  [
    "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
    "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
    "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
  ],
  [
    "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
    "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
    "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
  ],
  [nine, nine, "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079"],
  [alice, nine, "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"],
  [
    alice,
    "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f",
    "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742",
  ],
];

test("the specification gives the vectors of RFC 7748", async () => {
  assert.deepEqual(
    await specified(vectors),
    vectors.map(([, , result]) => result),
  );
});

test("the specification agrees with OpenSSL, also on points that are not reduced", async () => {
  const seeded = (label: string) => createHash("sha256").update(label).digest("hex");
  const cases = Array.from({ length: 20 }, (_, i) => [
    seeded(`k${i}`),
    i < 2 ? `f${i}`.padEnd(64, "f") : seeded(`u${i}`),
  ]);
  const der = (prefix: string, hex: string) => ({ key: Buffer.from(prefix + hex, "hex"), format: "der" as const });
  const expected = cases.map(([scalar, point]) => {
    const privateKey = createPrivateKey({ ...der("302e020100300506032b656e04220420", scalar), type: "pkcs8" });
    const publicKey = createPublicKey({ ...der("302a300506032b656e032100", point), type: "spki" });
    return diffieHellman({ privateKey, publicKey }).toString("hex");
  });
  assert.deepEqual(await specified(cases), expected);
});

test("the provided ladder step has the contract that the ladder theorem is about", async () => {
  const text = readFileSync(formulaPath("ladder_step"), "utf8");
  const isLadder = async (modulus: string, source: string, a24: bigint) => {
    const contract = contractOfText({ modulus: prime(modulus) }, source, "ladder", { constants: { a24 } });
    return (await probeOne({ request: "is-ladder", contract, a24 }, z.object({ same: z.boolean() }))).same;
  };
  assert.ok(await isLadder("2^255 - 19", text, 121665n));
  assert.ok(await isLadder("2^448 - 2^224 - 1", text, 39081n));
  assert.ok(!(await isLadder("2^255 - 19", text.replace("AA + a24", "BB + a24"), 121665n)));
});
