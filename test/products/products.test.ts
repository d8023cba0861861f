import assert from "node:assert/strict";
import { test } from "node:test";
import { z } from "zod";
import { fieldContract, fieldInfo, proves, type Strategy, synthesize } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import type { Operand, Program } from "../../ir/program.js";
import { probeAll } from "../checker/probe.js";
import { checkVariants, fieldsOf, productOperations } from "./variants.js";

/** One prime for each shape that a template treats apart. */
const shapes: readonly (readonly [prime: string, shape: string])[] = [
  ["curve25519", "all four strategies"],
  ["p256", "-1 modulo the word base, with no spare bit"],
  ["2^31 - 1", "one short word"],
  ["2^64 - 59", "one full word"],
  ["2^64 + 13", "just above a word"],
  ["2^216 - 2^108 - 1", "golden"],
  ["ed25519-scalar", "room for jumps"],
];

for (const [prime, shape] of shapes) {
  test(`every product modulo ${prime} (${shape}) is proved and right`, async () => {
    for (const field of await fieldsOf(prime)) await checkVariants(field, productOperations(field), 10);
  });
}

for (const prime of ["3", "poly1305", "p224", "secp256k1", "sm2", "p256-scalar", "p384", "p434", "p448", "p521"]) {
  test(`mul and square modulo ${prime} are proved and right`, async () => {
    for (const field of await fieldsOf(prime)) await checkVariants(field, ["mul", "square"], 10);
  });
}

function contractOf(prime: string, strategy: Strategy, op: string) {
  return fieldContract({ modulus: parseField(prime).modulus, strategy }, op);
}

function isShift(operand: Operand): boolean {
  return typeof operand === "bigint" && (operand & (operand - 1n)) === 0n;
}

/** The wide multiplications that are no shifts, and those of two variables, in the variant with the fewest. */
async function multiplications(prime: string, strategy: Strategy, op: string) {
  const counts = (await synthesize(contractOf(prime, strategy, op))).variants.map(({ live }) => {
    const factors = live.body
      .filter((s) => s.op === "mulwide" || (s.op === "mul" && s.type === "u128"))
      .map((s): readonly Operand[] => s.args)
      .filter((args) => !args.some(isShift));
    return { variable: factors.filter((args) => args.every((a) => typeof a === "number")).length, all: factors.length };
  });
  return counts.reduce((best, count) => (count.all < best.all ? count : best));
}

test("a square computes each cross product once", async () => {
  for (const strategy of ["montgomery", "saturated"] as const) {
    assert.equal((await multiplications("curve25519", strategy, "square")).variable, 10);
  }
  for (const strategy of ["unsaturated", "dettman"] as const) {
    assert.equal((await multiplications("curve25519", strategy, "square")).variable, 15);
  }
});

test("Montgomery reduction multiplies only by the words that the prime's shape leaves", async () => {
  const perRound = { p224: 0, p256: 0, sm2: 0, p384: 0, secp256k1: 1, "secp256k1-scalar": 2, p434: 4, "bls12-381": 6 };
  for (const [prime, expected] of Object.entries(perRound)) {
    const { variable, all } = await multiplications(prime, "montgomery", "mul");
    const rounds = Math.round(Math.sqrt(variable));
    assert.equal(all - variable, expected * rounds, prime);
  }
});

test("a long prime takes three half products", async () => {
  const field = await fieldInfo({ modulus: 2n ** 768n - 825n, strategy: "saturated" });
  await checkVariants(field, ["mul"], 5);
  assert.equal((await multiplications("2^768 - 825", "saturated", "mul")).variable, 3 * 36);
});

test("each idea is offered where the shape of the prime suits it, among few enough variants to race", async () => {
  const ideas: [prime: string, strategy: Strategy, offered: RegExp, withheld: RegExp][] = [
    ["secp256k1", "montgomery", /^add-back-pairs/, /jumps|columns/],
    ["bls12-381", "montgomery", /jumps-pairs/, /add-back|side-by-side|karatsuba/],
    ["p256", "montgomery", /^columns/, /pairs|add-back|raised|complement/],
    ["p384", "montgomery", /^interleaved-complement-shifts/, /raised|complement-pairs/],
    ["2^384 - 317", "montgomery", /^complement-pairs/, /raised|shifts/],
    ["sm2", "montgomery", /^raised-shifts/, /complement/],
    ["secp256k1", "saturated", /^high-half-first/, /top-first|at-half/],
    ["2^512 - 569", "saturated", /^fold/, /high-half-first/],
    ["p521", "unsaturated", /^two-carry-chains/, /aligned/],
    ["2^372 * 3^239 - 1", "montgomery", /^karatsuba/, /pairs/],
  ];
  const requests = ideas.map(([prime, how]) => ({ request: "proposals", contract: contractOf(prime, how, "mul") }));
  for (const [i, { names }] of (await probeAll(requests, z.object({ names: z.array(z.string()) }))).entries()) {
    const [prime, , offered, withheld] = ideas[i];
    const has = (idea: RegExp) => names.some((name) => idea.test(name));
    assert.deepEqual([has(offered), has(withheld), names.length <= 10], [true, false, true], `${prime}: ${names}`);
  }
});

test("a golden prime takes three half products", async () => {
  assert.equal((await multiplications("p448", "unsaturated", "mul")).all, 3 * 16);
  assert.equal((await multiplications("p448", "unsaturated", "square")).all, 3 * 10);
});

test("nine evenly spaced limbs take six block products", async () => {
  assert.equal((await multiplications("p521", "unsaturated", "mul")).all, 6 * 9);
});

for (const [prime, limbs] of [
  ["curve25519", 10],
  ["poly1305", 5],
  ["p448", 16],
] as const) {
  test(`products modulo ${prime} are proved and right on ${limbs} limbs`, async () => {
    const field = await fieldInfo({ modulus: parseField(prime).modulus, strategy: "unsaturated", limbs });
    await checkVariants(field, productOperations(field), 5);
  });
}

/** With the last carry or borrow that is passed on, or else the last shifted-out part, replaced by zero. */
function withoutLastCarry(program: Program): Program {
  const body = [...program.body];
  const index = body
    .map((s) => (s.op === "addcarry" && typeof s.args[0] === "number") || s.op === "shr")
    .lastIndexOf(true);
  const s = body[index];
  body[index] =
    s.op === "addcarry"
      ? { ...s, args: [0n, s.args[1], s.args[2]] }
      : { op: "copy", dst: [s.dst[0]], type: "u64", args: [0n] };
  return { ...program, body };
}

for (const strategy of ["montgomery", "saturated", "unsaturated", "dettman"] as const) {
  test(`${strategy}: a product that loses a carry is not proved`, async () => {
    const contract = contractOf("curve25519", strategy, "mul");
    const [{ program }] = (await synthesize(contract)).variants;
    assert.equal(await proves(contract, program), true);
    assert.equal(await proves(contract, withoutLastCarry(program)), false);
  });
}
