/** Formulas on narrow limbs, whose carries are longer than a word and are divided again. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldInfo, synthesize } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import { assertCertifiable, verdictOnStart } from "./model.js";

const HALVES = "out r\ninout a : loose\nin b c : loose\nt = (b + c)^2\nt = t^2 - 2*a\na = t/2\nr = a + t";

test("a half that is carried straight away is certified", async () => {
  await assertCertifiable(contractOfText(await fieldInfo({ modulus: 2n ** 321n - 9n }), HALVES, "halves"));
});

for (const [label, modulus, name] of [
  ["P-521", 2n ** 521n - 1n, "weierstrass_add"],
  ["2^450 - 2^225 - 1", 2n ** 450n - 2n ** 225n - 1n, "ladder_step"],
] as const) {
  test(`every plan for ${name} over ${label} is certified`, async () => {
    await assertCertifiable(await formulaContract(await fieldInfo({ modulus }), name));
  });
}

test("code that shifts one carry by a bit too many is refused", async () => {
  const contract = contractOfText(await fieldInfo({ modulus: 2n ** 130n - 5n, strategy: "unsaturated" }), HALVES, "f");
  const { arguments: signature, variants } = await synthesize(contract);
  const [right] = variants;
  const last = right.live.body.findLastIndex(({ op }) => op === "shr");
  const body = right.live.body.map((s, i) => (i === last ? { ...s, count: s.count + 1 } : s));
  assert.equal((await verdictOnStart(contract, signature, right)).certified, true);
  const wrong = { ...right, live: { ...right.live, body } };
  assert.equal((await verdictOnStart(contract, signature, wrong)).certified, false);
});
