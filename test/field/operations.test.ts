import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { z } from "zod";
import { type ContractSettings, fieldInfo, type Strategy } from "../../fields/contracts.js";
import { evaluate } from "../../ir/evaluate.js";
import { stringify } from "../../ir/json.js";
import { isWritten, type Program } from "../../ir/program.js";
import { sampleInputs } from "../../project/self-test/samples.js";
import { askAll } from "../../toolchain/checker.js";
import { probeAll } from "../checker/probe.js";
import {
  assertVariantsAreRight,
  contractOf,
  exerciseField,
  isRightAnswer,
  type Synthesized,
  synthesizeCases,
} from "./exercise.js";
import { prime } from "./primes.js";

/** Programs one slip away: an operand replaced by 0, or the first output off by one. */
function* slips(program: Program): Generator<Program> {
  for (const [i, statement] of [...program.body.entries()].reverse()) {
    for (const slot of statement.args.keys()) {
      const changed = { ...statement, args: statement.args.map((operand, j) => (j === slot ? 0n : operand)) };
      yield { ...program, body: program.body.map((other, j) => (j === i ? changed : other)) } as Program;
    }
  }
  const fresh = 1_000_000;
  yield {
    ...program,
    body: [...program.body, { op: "xor", dst: [fresh], type: "u64", args: [program.outputs[0], 1n] }],
    outputs: [fresh, ...program.outputs.slice(1)],
  };
}

function nearMiss(operation: Synthesized): Program {
  const samples = sampleInputs(operation, operation.arguments, 30);
  for (const program of slips(operation.variants[0].program)) {
    if (samples.some((inputs) => !isRightAnswer(operation, inputs, evaluate(program, inputs)))) return program;
  }
  throw new Error(`no slip in ${operation.op} shows`);
}

/** The right outputs, and each of three elements changed within its C type. */
function* candidateOutputs(operation: Synthesized, inputs: bigint[]): Generator<bigint[]> {
  const outputs = evaluate(operation.variants[0].live, inputs);
  const bits = operation.arguments.filter(isWritten).flatMap((a) => a.bounds.map(() => 8 * a.elementBytes));
  yield outputs;
  for (const position of new Set([0, outputs.length >> 1, outputs.length - 1])) {
    for (const flipped of [1n, 1n << BigInt(bits[position] - 1)]) {
      yield outputs.map((x, i) => (i === position ? x ^ flipped : x));
    }
  }
}

const representatives: [string, Strategy?, 32?][] = [
  ["p256"],
  ["curve25519"],
  ["curve25519", "unsaturated"],
  ["secp256k1", "dettman"],
  ["2^221 - 3"],
  ["2^127 - 1", "montgomery", 32],
  ["poly1305", "unsaturated", 32],
];

for (const [label, strategy, word] of representatives) {
  describe(`${label}, ${strategy ?? "default strategy"}, ${word ?? 64} bits`, () => {
    let operations: Synthesized[] = [];

    test("every operation is proved, and agrees with bigint arithmetic", async () => {
      operations = await exerciseField({ modulus: prime(label), strategy, word }, 40);
    });

    test("a near miss of every operation is refused", async () => {
      const requests = operations.map((o) => ({ request: "prove", contract: contractOf(o), program: nearMiss(o) }));
      const replies = await askAll(requests, z.object({ proved: z.boolean() }));
      assert.ok(replies.length > 30);
      assert.deepEqual(
        operations.filter((_, i) => replies[i].proved).map(({ op }) => op),
        [],
      );
    });

    test("every contract accepts the right outputs and no others", async () => {
      const trials = operations.flatMap((operation) =>
        sampleInputs(operation, operation.arguments, 6).flatMap((inputs) =>
          [...candidateOutputs(operation, inputs)].map((outputs) => ({ operation, inputs, outputs })),
        ),
      );
      const replies = await probeAll(
        trials.map(({ operation, ...values }) => ({ request: "judge", contract: contractOf(operation), ...values })),
        z.object({ admitted: z.boolean(), fault: z.unknown() }),
      );
      assert.ok(replies.some(({ fault }) => fault !== null));
      for (const [i, { operation, inputs, outputs }] of trials.entries()) {
        const where = `${operation.op} on ${stringify(inputs)} giving ${stringify(outputs)}`;
        assert.ok(replies[i].admitted, where);
        assert.equal(replies[i].fault === null, isRightAnswer(operation, inputs, outputs), where);
      }
    });
  });
}

for (const label of ["ed25519-scalar", "poly1305", "2^216 - 2^108 - 1", "2^31 - 1", "2^64 + 13", "65537", "3"]) {
  test(`${label}: every operation is proved, and agrees with bigint arithmetic`, async () => {
    await exerciseField({ modulus: prime(label) }, 20);
  });
}

test("the linear templates follow the forms that are asked for", async () => {
  const forms: ContractSettings[] = [{ output: "reduced" }, { input: "reduced", output: "reduced" }];
  for (const strategy of ["saturated", "unsaturated", "montgomery"] as const) {
    const field = await fieldInfo({ modulus: prime("curve25519"), strategy });
    const cases = ["add", "sub", "neg", "halve"].flatMap((op) => forms.map((settings) => ({ field, op, settings })));
    for (const operation of await synthesizeCases(cases)) assertVariantsAreRight(operation, 20);
  }
});
