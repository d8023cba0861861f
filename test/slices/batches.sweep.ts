/**
 * For every test prime, the first variant of a batch with each template is certified, with AVX2 and with AVX-512.
 * FILTER picks by substring.
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldInfo } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { batchKernels } from "../../fields/slices.js";
import { variantsOf } from "../../project/subject.js";
import { sourceFile } from "../library/libraries.js";
import { isCertified, startOf } from "./batches.js";

const listed = readFileSync(sourceFile("../primes.txt"), "utf8").match(/^[^#\n][^:\n]*/gm);

const requests = [
  ...listed.map((prime) => [prime]),
  ...["curve25519", "2^127 - 1", "2^189 - 25"].flatMap((prime) =>
    ["montgomery", "saturated", "unsaturated"].map((strategy) => [prime, strategy]),
  ),
  ...["curve25519", "secp256k1", "2^152 - 17"].map((prime) => [prime, "dettman"]),
  ...[
    "3",
    "257",
    "2^31 - 1",
    "2^32 - 5",
    "2^40 + 15",
    "2^61 - 1",
    "goldilocks",
    "secp256k1",
    "2^64 - 59",
    "2^64 + 13",
    "p224",
    "p521",
  ].map((prime) => [prime, "montgomery"]),
];

for (const [prime, strategy] of requests.filter((words) => words.join(" ").includes(process.env.FILTER ?? ""))) {
  test(`the batches of ${prime} (${strategy ?? "by its shape"}) are certified`, async () => {
    const field = await fieldInfo({ modulus: parseField(prime).modulus, strategy });
    const contracts = batchKernels(field, true).map(({ part }) => part);
    const first = contracts.find(({ batch }) => batch === "mul");
    for (const lanes of first ? [4, 8] : []) {
      const ofProducts = field.strategy === "montgomery" ? [{ batch: "dot", width: 4 * lanes }] : [];
      for (const batch of [{ batch: "butterfly", width: lanes }, ...ofProducts]) {
        const contract = { ...first, ...batch, inPlace: false };
        const [variant] = await variantsOf(contract, lanes === 8);
        const kernel = await startOf(contract, variant);
        assert.ok(await isCertified(contract, kernel, variant.hint), `${contract.batch} in ${lanes} lanes`);
      }
    }
    assert.equal(first === undefined, field.limbs > 9);
  });
}
