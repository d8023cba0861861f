/** Field operations in four lanes: their contracts, their templates and the commands that offer them. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fieldContract, laneOperations, proves, synthesize } from "../../fields/contracts.js";
import { fieldsmith, scratchFolder } from "../scratch.js";
import { assertComputes } from "./four-lanes.js";

const poly1305 = 2n ** 130n - 5n;

test("every operation computes its formula in each lane", async () => {
  for (const op of laneOperations) await assertComputes(poly1305, op);
});

for (const [shape, modulus] of Object.entries({
  "c = 1, on uneven limbs": 2n ** 89n - 1n,
  "c too large to multiply a limb by": 2n ** 128n - 159n,
  "c of 26 bits": 2n ** 96n - 2n ** 25n - 3n,
  "the golden ratio": 2n ** 96n - 2n ** 48n - 1n,
})) {
  test(`four products are right for ${shape}`, async () => {
    for (const op of ["mul4", "square4"]) await assertComputes(modulus, op);
  });
}

test("the contract tells the lanes apart", async () => {
  const contract = fieldContract({ modulus: 2n ** 61n - 1n }, "mul4");
  const [{ program }] = (await synthesize(contract)).variants;
  assert.ok(await proves(contract, program));
  const exchanged = program.outputs.map((_, i) => program.outputs[i % 4 < 2 ? i : i ^ 1]);
  assert.equal(await proves(contract, { ...program, outputs: exchanged }), false);
});

test("tune writes four products that check certifies, and check refuses a near miss", () => {
  const cwd = scratchFolder();
  const tuned = fieldsmith(["tune", "poly1305", "--op", "mul4", "--time", "0", "--out", "."], { cwd });
  assert.equal(tuned.status, 0, tuned.stderr);
  assert.match(tuned.stdout, /Four lanes/);
  assert.equal(fieldsmith(["check", "poly1305_mul4.asm"], { cwd }).status, 0);
  const source = readFileSync(join(cwd, "poly1305_mul4.S"), "utf8");
  const check = (text: string) => {
    writeFileSync(join(cwd, "copy.S"), text);
    return fieldsmith(["check", "copy.S", "--field", "poly1305", "--op", "mul4"], { cwd });
  };
  assert.match(check(source).stdout, /is certified/);
  const miss = check(source.replace("vpsrlq  $26", "vpsrlq  $27"));
  assert.equal(miss.status, 1);
  assert.match(miss.stdout, /wrong/i);
});

test("what does not suit lanes is refused with the reason", () => {
  const cwd = scratchFolder();
  for (const [args, reason] of [
    ["synth p256 --op mul4", /does not suit operations in four lanes/],
    ["synth curve25519 --op mul4 --limbs 5", /--limbs 5 does not suit .* but 10 do/],
    ["synth curve25519 --op mul4 --strategy saturated", /--strategy must be unsaturated/],
    ["synth curve25519 --op mul4,add", /separate commands/],
    ["synth curve25519 --op mul4 --input unreduced", /loose or tighter/],
    ["tune poly1305 --op add4 --baseline --time 0", /need AVX2/],
  ] as const) {
    const { status, stderr } = fieldsmith(args.split(" "), { cwd });
    assert.equal(status, 2, args);
    assert.match(stderr, reason);
  }
});
