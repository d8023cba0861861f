import assert from "node:assert/strict";
import { test } from "node:test";
import { proves } from "../../fields/contracts.js";
import { write } from "../egraph/writer.js";
import { anyWordsProduct, idioms, productContract } from "./idioms.js";

for (const { name, contract, inputCount, recipe } of idioms) {
  test(`${name} is proved, and its near miss is not`, async () => {
    const program = (wrong: boolean) => write(inputCount, (w, inputs) => recipe(w, inputs, wrong));
    assert.equal(await proves(contract, program(false)), true);
    assert.equal(await proves(contract, program(true)), false);
  });
}

test("a bound on the product is used, and is not assumed unless the contract gives it", async () => {
  const program = write(2, anyWordsProduct);
  assert.equal(await proves(productContract({ productBound: true }), program), true);
  assert.equal(await proves(productContract({ input: "unreduced" }), program), false);
});

test("a program with too few or too many outputs is not proved", async () => {
  const program = write(2, anyWordsProduct);
  for (const outputs of [[], [...program.outputs, 0n]]) {
    assert.equal(await proves(productContract({}), { ...program, outputs }), false);
  }
});

test("a long chain of products is given up on", async () => {
  const chain = write(2, (w, [a, b]) => {
    let power = a;
    for (let i = 0; i < 100; i++) [power] = anyWordsProduct(w, [power, i % 2 === 0 ? power : b]);
    return [power];
  });
  assert.equal(await proves(productContract({}), chain), false);
});
