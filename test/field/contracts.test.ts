import assert from "node:assert/strict";
import { test } from "node:test";
import { z } from "zod";
import { contractSettings } from "../../fields/contract-options.js";
import {
  type ContractSettings,
  describe,
  type FieldChoice,
  fieldContract,
  fieldInfo,
  operationsOf,
  proves,
  synthesize,
} from "../../fields/contracts.js";
import { parseInteger } from "../../fields/expression.js";
import { argumentSchema } from "../../ir/json.js";
import { isRead, isWritten } from "../../ir/program.js";
import { within } from "../../project/self-test/operations.js";
import { isFailure } from "../../system/failure.js";
import { askAll } from "../../toolchain/checker.js";
import { probeOne } from "../checker/probe.js";
import { listedPrimes, prime } from "./primes.js";

const p256 = { modulus: prime("p256") };
const curve25519 = { modulus: prime("curve25519") };

async function wording(field: FieldChoice, op: string, settings?: ContractSettings): Promise<readonly string[]> {
  return (await describe(fieldContract(field, op, settings))).text;
}

function refusal(pattern: RegExp): (error: unknown) => boolean {
  return (error) => isFailure(error, "usage", "rejected", "damaged") && pattern.test(error.message);
}

test("the default strategy and limb count follow from the shape of the prime", async () => {
  const expected = {
    curve25519: "saturated 4",
    secp256k1: "saturated 4",
    poly1305: "unsaturated 3",
    p448: "unsaturated 8",
    p521: "unsaturated 9",
    p256: "montgomery 4",
    "2^192 - 2^64 - 1": "montgomery 3",
    "2^64 - 59": "unsaturated 2",
    "7": "montgomery 1",
  };
  for (const [label, shape] of Object.entries(expected)) {
    const { strategy, limbs } = await fieldInfo({ modulus: prime(label) });
    assert.equal(`${strategy} ${limbs}`, shape, label);
  }
});

test("unsaturated limbs have Fiat's weights and bounds", async () => {
  const { weights, tight, loose } = await fieldInfo({ modulus: prime("poly1305") });
  assert.deepEqual(weights, [1n, 1n << 44n, 1n << 87n]);
  assert.deepEqual(
    tight.map(([, high]) => high),
    [0x100000000000n, 0x80000000000n, 0x80000000000n],
  );
  assert.deepEqual(
    loose.map(([, high]) => high),
    [0x300000000000n, 0x180000000000n, 0x180000000000n],
  );
  assert.equal((await fieldInfo({ ...curve25519, strategy: "unsaturated" })).limbs, 5);
});

test("a field that does not suit says why", async () => {
  const cases: [FieldChoice, RegExp][] = [
    [{ ...p256, strategy: "saturated" }, /^strategy saturated does not suit.*R mod p below 2\^40/],
    [{ ...p256, strategy: "unsaturated" }, /p = 2\^k - c/],
    [{ ...p256, strategy: "dettman" }, /dettman needs/],
    [{ ...curve25519, strategy: "unsaturated", limbs: 4 }, /^limbs 4 does not suit.*too wide/],
    [{ ...curve25519, strategy: "unsaturated", limbs: 40 }, /too narrow/],
    [{ ...curve25519, limbs: 1e9 }, /limb count from 1 to/],
    [{ modulus: 100n }, /odd/],
    [{ modulus: -7n }, /at least 3/],
    [{ modulus: (1n << 1024n) + 1n }, /1024 bits/],
  ];
  for (const [choice, pattern] of cases) await assert.rejects(fieldInfo(choice), refusal(pattern));
});

test("a setting that does not apply is refused", async () => {
  const cases: [string, ContractSettings, RegExp][] = [
    ["add", { productBound: true }, /add takes no product bound/],
    ["mul", { bigEndian: true }, /byte order/],
    ["select", { output: "reduced" }, /output form/],
    ["neg", { input: ["tight", "loose"] }, /2 input forms/],
    ["mul", { input: { limbs: [1n, 2n] } }, /2 limb bounds.*4 limbs/],
    ["mul", { input: { limbs: [1n << 64n] } }, /limb bound must be/],
    ["mul", { input: { below: 0n } }, /must be from 1/],
    ["to_montgomery", {}, /needs the montgomery strategy/],
  ];
  for (const [op, settings, pattern] of cases)
    await assert.rejects(wording(curve25519, op, settings), refusal(pattern));
});

test("TypeScript lists the operations that Coq names", async () => {
  const known = await wording(p256, "nothing").catch((error) => error.message.split("choose from ")[1].split(", "));
  assert.deepEqual(known.sort(), [...operationsOf("montgomery")].sort());
});

test("a contract reads as its formula, its bounds and its aliasing rule", async () => {
  assert.deepEqual(await wording(p256, "mul"), [
    "Promises: out * 2^256 = a * b (mod p); out < p",
    "Requires: a < p; b < p",
    "p = 2^256 - 2^224 + 2^192 + 2^96 - 1",
    "out: output uint64_t[4]",
    "a, b: input uint64_t[4]",
    "The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192",
    "An output may start at the address of an input; otherwise no output overlaps an argument",
  ]);
  assert.deepEqual(await wording({ modulus: prime("p521") }, "neg_lazy", { inPlace: false }), [
    "Promises: out = -a (mod p)",
    "p = 2^521 - 1",
    "out: output uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57",
    "a: input uint64_t[9], [0..7] at most 2^58, [8] at most 2^57",
    "The value of x = out, a is x[0] + x[1]*2^58 + ... + x[8]*2^464",
    "No output overlaps another argument",
  ]);
});

test("the words allow only the overlaps that are proved", async () => {
  const overlap = async (op: string) => (await wording(p256, op)).at(-1);
  assert.equal(await overlap("cswap"), "No array that is written overlaps another argument, or is given twice");
  assert.match((await overlap("divstep")) ?? "", /^\w+( or \w+)+ may start .* no two arrays that are written overlap/);
});

test("each setting shows in the words", async () => {
  const lines = async (options: Parameters<typeof contractSettings>[0]) =>
    (await wording(p256, "mul", contractSettings(options, p256.modulus))).join("\n");
  assert.match(await lines({ productBound: true }), /Requires: a \* b <= 2\^256 \* p\n/);
  assert.match(await lines({ plain: true }), /Promises: out = a \* b \(mod p\); out < p\n/);
  assert.match(await lines({ input: ["unreduced", "reduced"], output: "unreduced" }), /\(mod p\)\nRequires: b < p\n/);
  assert.match(await lines({ input: ["below:p - 2^200"] }), /Requires: a < 0xfffffffeffffff01/);
  assert.match(await lines({ input: ["limbs:2^54"] }), /a, b: input uint64_t\[4\], each at most 2\^54/);
  assert.deepEqual(contractSettings({ output: "below:2p" }, 7n), { output: { below: 14n } });
  assert.throws(() => contractSettings({ output: "small" }, 7n), {
    place: { setting: "output" },
    message: /needs tight/,
  });
});

test("the modulus in the words is the modulus, for every listed prime", async () => {
  const requests = listedPrimes.map((field) => ({ request: "describe", contract: fieldContract(field, "neg") }));
  for (const [i, { text }] of (await askAll(requests, z.object({ text: z.array(z.string()) }))).entries()) {
    assert.equal(parseInteger(text.find((line) => line.startsWith("p = ")) ?? ""), listedPrimes[i].modulus);
  }
});

test("a program is not proved against a stronger contract than its own", async () => {
  const { variants } = await synthesize(fieldContract(curve25519, "add"));
  assert.equal(await proves(fieldContract(curve25519, "add", { input: "reduced" }), variants[0].program), true);
  assert.equal(await proves(fieldContract(curve25519, "add", { output: "reduced" }), variants[0].program), false);
});

test("a wrong result is explained by the value that was due", async () => {
  const contract = fieldContract({ modulus: 101n }, "mul");
  const reply = await probeOne({ request: "judge", contract, inputs: [3n, 1n << 3n], outputs: [5n] }, z.any());
  assert.equal(reply.fault.promise, "out * 2^64 = a * b (mod p)");
  assert.equal((BigInt(reply.fault.expected) << 64n) % 101n, 24n);
  assert.equal(
    (await probeOne({ request: "judge", contract, inputs: [101n, 0n], outputs: [0n] }, z.any())).admitted,
    false,
  );
});

test("what any default operation returns, every other accepts", async () => {
  const closed =
    /^(mul.*|square|add|sub|neg|double|triple|halve|carry|reduce.*|.*_bytes|is_zero|equal|set_one|.*_montgomery)$/;
  const schema = z.object({ arguments: z.array(argumentSchema), text: z.array(z.string()) });
  for (const [label, strategy] of [["p256"], ["curve25519"], ["p521"], ["secp256k1", "dettman"]] as const) {
    const field = await fieldInfo({ modulus: prime(label), strategy });
    const ops = operationsOf(field.strategy).filter((op) => closed.test(op) && op !== "mulx");
    const contracts = await askAll(
      ops.map((op) => ({ request: "describe", contract: fieldContract(field, op) })),
      schema,
    );
    const elements = contracts.flatMap(({ arguments: args, text }) =>
      args
        .filter(({ name, bounds }) => /^(out|[a-d])$/.test(name) && bounds.length === field.limbs)
        .map((argument) => ({ ...argument, belowP: text.some((line) => line.includes(` ${argument.name} < p`)) })),
    );
    const results = elements.filter(isWritten);
    assert.ok(results.length > 10);
    for (const operand of elements.filter(isRead)) {
      for (const result of results) {
        assert.ok(
          within(
            operand.bounds,
            result.bounds.map(([, high]) => high),
          ) &&
            (result.belowP || !operand.belowP),
        );
      }
    }
  }
});

test("a reference program is not said to keep any bounds on its outputs", async () => {
  const { arguments: args, variants } = await synthesize(fieldContract({ modulus: prime("p448") }, "carry"));
  const { text } = await describe({ kind: "program", arguments: args, program: variants[0].live });
  assert.deepEqual(text.slice(0, 3), [
    "Promises: the outputs of the reference program, which says nothing about arithmetic",
    "out: output uint64_t[8]",
    "a: input uint64_t[8], each at most 3*2^56",
  ]);
});
