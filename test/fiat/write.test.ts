import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fieldContract, operationsOf, type Strategy, synthesizeAll } from "../../fields/contracts.js";
import { evaluate } from "../../ir/evaluate.js";
import { type FiatFunction, readFiat, writeFiat } from "../../ir/fiat.js";
import { type Argument, type Interval, isRead } from "../../ir/program.js";
import { equivalent, inputsWithin } from "../egraph/compare.js";
import { families } from "../egraph/rewrites.js";
import { WORD, write } from "../egraph/writer.js";

const inputBounds = (signature: readonly Argument[]) => signature.filter(isRead).flatMap(({ bounds }) => bounds);

/** The reader knows only the operations of Fiat's format, so what it reads back was in that format. */
function roundTrip(original: FiatFunction): FiatFunction {
  const [copy] = readFiat(writeFiat([original]));
  const bounds = inputBounds(original.arguments);
  assert.deepEqual(inputBounds(copy.arguments), bounds);
  for (const xs of fc.sample(inputsWithin(bounds), { seed: 1, numRuns: 10 })) {
    assert.deepEqual(evaluate(copy.program, xs), evaluate(original.program, xs), original.name);
  }
  return copy;
}

const fields: [Strategy, bigint][] = [
  ["montgomery", 2n ** 127n - 1n],
  ["saturated", 2n ** 127n - 1n],
  ["unsaturated", 2n ** 130n - 5n],
];

for (const [strategy, modulus] of fields) {
  test(`every ${strategy} template survives Fiat's format, and its products provably so`, async () => {
    const operations = operationsOf(strategy);
    const syntheses = await synthesizeAll(operations.map((op) => fieldContract({ modulus, strategy }, op)));
    for (const [i, { arguments: signature, variants }] of syntheses.entries()) {
      for (const { live } of variants) {
        const copy = roundTrip({ name: operations[i], arguments: signature, program: live });
        if (["mul", "square"].includes(operations[i])) {
          assert.ok(await equivalent(inputBounds(signature), live, copy.program));
        }
      }
    }
  });
}

function array(name: string, passed: Argument["passed"], bounds: readonly Interval[]): Argument {
  return { name, passed, elementBytes: 8, public: false, bounds };
}

test("exclusive or, rotations and signed values survive Fiat's format", () => {
  for (const { bounds, recipes } of families) {
    for (const program of recipes.map((recipe) => write(bounds.length, recipe))) {
      const results = program.outputs.map(() => WORD);
      roundTrip({ name: "f", arguments: [array("out", "out", results), array("a", "in", bounds)], program });
    }
  }
});

test("parameters get Fiat's names, and one that is read and written becomes two", () => {
  const bit: Argument = { name: "bit", passed: "scalar", elementBytes: 1, public: false, bounds: [[0n, 1n]] };
  const program = write(3, (w, [c, x, y]) => [w.select(c, x, y), w.select(c, y, x)]);
  const [json] = JSON.parse(
    writeFiat([{ name: "swap", arguments: [bit, array("a", "inout", [WORD, WORD])], program }]),
  );
  const declared = (parameters) => parameters.map(({ datatype, name }) => `${datatype} ${name}`);
  assert.deepEqual(declared(json.arguments), ["u1 arg1", "u64[2] arg2"]);
  assert.deepEqual(declared(json.returns), ["u64[2] out1"]);
});
