import assert from "node:assert/strict";
import { test } from "node:test";
import { provableVariants } from "../../cli/provable-variants.js";
import { fieldInfo, synthesize } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import { assertCertifiable } from "./model.js";

test("a plan that the checker cannot follow gets no search", async () => {
  const field = await fieldInfo({ modulus: 2n ** 130n - 5n, strategy: "unsaturated" });
  const contract = contractOfText(field, "out r\nin a b\nr = a*b", "product");
  const subject = { ...(await synthesize(contract)), contract };
  const [right] = subject.variants;
  const wrong = { ...right, name: "wrong", live: { ...right.live, outputs: right.live.outputs.toReversed() } };
  assert.deepEqual(await provableVariants({ ...subject, variants: [wrong, right] }), [right]);
  await assert.rejects(provableVariants({ ...subject, variants: [wrong] }), /can follow no plan.*more limbs/);
});

test("a half that is carried straight away is certified", async () => {
  const field = await fieldInfo({ modulus: 2n ** 321n - 9n });
  const text = "out r\ninout a : loose\nin b c : loose\nt = (b + c)^2\nt = t^2 - 2*a\na = t/2\nr = a + t";
  await assertCertifiable(contractOfText(field, text, "halves"));
});

test("P-521's point addition has a plan that the checker follows", async () => {
  const contract = await formulaContract(await fieldInfo({ modulus: 2n ** 521n - 1n }), "weierstrass_add");
  const subject = { ...(await synthesize(contract)), contract };
  const carried = subject.variants.filter(({ name }) => name.startsWith("carried-"));
  assert.equal((await provableVariants({ ...subject, variants: carried })).length, 1);
});
