/**
 * For every test prime, the first variant of a batch with each template is certified. Four elements are enough to fill the lanes.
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

for (const prime of listed.filter((each) => each.includes(process.env.FILTER ?? ""))) {
  test(`the batches of ${prime} are certified`, async () => {
    const field = await fieldInfo({ modulus: parseField(prime).modulus });
    const contracts = batchKernels(field, true).map(({ part }) => part);
    const first = contracts.find(({ batch }) => batch === "mul");
    const dot = field.strategy === "montgomery" ? [{ ...first, batch: "dot", width: 16, inPlace: false }] : [];
    for (const contract of first ? [{ ...first, batch: "butterfly", width: 4, inPlace: false }, ...dot] : []) {
      const [variant] = await variantsOf(contract);
      assert.ok(await isCertified(contract, await startOf(contract, variant), variant.hint), contract.batch);
    }
    assert.equal(first === undefined, field.limbs > 9);
  });
}
