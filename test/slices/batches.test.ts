/** Every variant of each kind of batch is certified, in each kind of lane. Its near misses are not. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldInfo } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { variantsOf } from "../../project/subject.js";
import { isCertified, startOf } from "./batches.js";

const HALF = { word: 32, strategy: "montgomery" };

/** For the first instruction of its kind that the code has. */
const MISSES = {
  vpminud: "vpaddd",
  vpmulld: "vpmuludq",
  vpcmpgtq: "vpsubq",
  vpmuludq: "vpaddq",
  vpunpckhqdq: "vpunpcklqdq",
  vpmadd52huq: "vpmadd52luq",
  vpshrdq: "vshufi64x2",
  adc: "add",
};

function nearMisses(kernel) {
  return Object.entries(MISSES).flatMap(([right, wrong]) => {
    const at = kernel.instructions.findIndex(({ mnemonic }) => mnemonic === right);
    const changed = (each, i) => (i === at ? { ...each, mnemonic: wrong } : each);
    return at < 0 ? [] : [{ ...kernel, instructions: kernel.instructions.map(changed) }];
  });
}

for (const [prime, choice, batches, variantCount, isWide = false] of [
  ["babybear", HALF, { sub: 8, mul: 8, butterfly_by: 8, dot: 16, reorder: 256 }, 6],
  ["2^31 - 1", HALF, { mul: 8 }, 1],
  ["2^32 - 2^20 + 1", HALF, { butterfly: 8 }, 1],
  ["goldilocks", {}, { cross: 4, mul: 8, reorder: 64 }, 4],
  ["2^130 - 5", {}, { scale: 6 }, 1],
  ["2^190 - 11", { strategy: "montgomery" }, { butterfly: 5, dot: 12 }, 3],
  ["babybear", HALF, { mul: 16, butterfly_by: 16, dot: 32 }, 3, true],
  ["goldilocks", {}, { mul: 8, butterfly: 8, dot: 16 }, 3, true],
  ["2^255 - 19", {}, { mul: 8 }, 1, true],
  ["2^190 - 11", { strategy: "montgomery" }, { sub: 8, butterfly: 8, dot: 16 }, 3, true],
] as const) {
  test(`the ${isWide ? "AVX-512 " : ""}batches of ${prime} are certified, and their near misses are not`, async () => {
    const { modulus, strategy, limbs, word } = await fieldInfo({ ...choice, modulus: parseField(prime).modulus });
    let tried = 0;
    for (const [batch, width] of Object.entries(batches)) {
      const inPlace = ["sub", "mul", "scale"].includes(batch);
      const contract = { kind: "batch", modulus, strategy, limbs, word, batch, width, inPlace };
      for (const variant of await variantsOf(contract, isWide)) {
        const kernel = await startOf(contract, variant);
        assert.ok(await isCertified(contract, kernel, variant.hint), `${batch}, ${variant.name}`);
        const other = {
          ...contract,
          batch: batch === "mul" ? "add" : batch,
          width: batch === "mul" ? width : 2 * width,
        };
        assert.ok(!(await isCertified(other, kernel, variant.hint)), `${batch}, ${variant.name}, as another batch`);
        for (const miss of nearMisses(kernel)) {
          assert.ok(!(await isCertified(contract, miss, variant.hint)), `a near miss of ${batch}, ${variant.name}`);
        }
        tried++;
      }
    }
    assert.equal(tried, variantCount);
  });
}
