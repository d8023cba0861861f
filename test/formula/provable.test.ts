import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldInfo, synthesize } from "../../cli/fields.js";
import { contractOfText } from "../../cli/formula/index.js";
import { provableVariants } from "../../cli/provable-variants.js";
import { assertCertifiable } from "./model.js";

test("a plan that the checker cannot follow gets no search", async () => {
  const field = await fieldInfo({ modulus: 2n ** 130n - 5n, strategy: "unsaturated" });
  const contract = contractOfText(field, "out r\nin a b\nr = a*b", "product");
  const subject = { ...(await synthesize(contract)), contract };
  const [right] = subject.variants;
  const wrong = { ...right, name: "wrong", live: { ...right.live, outputs: right.live.outputs.toReversed() } };
  assert.deepEqual(await provableVariants({ ...subject, variants: [wrong, right] }), [right]);
  assert.deepEqual(await provableVariants({ ...subject, variants: [wrong, wrong] }), [wrong, wrong]);
});

test("a half that is carried straight away is certified", async () => {
  const field = await fieldInfo({ modulus: 2n ** 321n - 9n });
  const text = "out r\ninout a : loose\nin b c : loose\nt = (b + c)^2\nt = t^2 - 2*a\na = t/2\nr = a + t";
  await assertCertifiable(contractOfText(field, text, "halves"));
});
