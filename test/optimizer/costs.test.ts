/** The cores' tables of costs, and the features that variants declare. Nothing here is timed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { portableVariant } from "../../emitter/c/portable/function.js";
import { fieldContract, synthesize } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import type { InstructionSet } from "../../ir/features.js";
import { tune } from "../../optimizer/index.js";
import { CoreModel } from "../../optimizer/search/estimate.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { championOf } from "../../optimizer/state.js";
import { listingOf } from "../../optimizer/x86/assemble.js";
import { CORE_COSTS, type Costs } from "../../optimizer/x86/costs.js";
import { Listing, memory } from "../../optimizer/x86/listing.js";
import { ADD, MOV, MULX, OPCODES } from "../../optimizer/x86/opcodes.js";
import { AVX2_MNEMONICS, instruction, VECTOR_MNEMONICS, vector } from "../vector/subjects.js";
import { requestFor, wideProduct } from "./subjects.js";

const request = requestFor(wideProduct(4));
const byCore = <T>(figure: (costs: Costs) => T) =>
  Object.fromEntries([...CORE_COSTS].map(([core, costs]) => [core, figure(costs)]));

test("each table has every vector instruction of its core, and none that does not exist", () => {
  const known = new Set(OPCODES.map(({ mnemonic }) => mnemonic));
  for (const [core, { instructions }] of CORE_COSTS) {
    const own = core === "zen3" ? AVX2_MNEMONICS : VECTOR_MNEMONICS;
    for (const mnemonic of own) assert.ok(mnemonic in instructions, `${core} ${mnemonic}`);
    for (const mnemonic of Object.keys(instructions)) assert.ok(known.has(mnemonic), `${core} ${mnemonic}`);
  }
});

test("the model takes its figures for words and for vectors from the table", () => {
  const products = new Listing([]);
  for (let i = 0; i < 90; i++) products.add(MULX, 0, 1, 3);
  const multiplying = (costs: Costs) => new CoreModel(costs).estimate(products).throughput - costs.scalar.callCycles;
  assert.deepEqual(
    byCore((costs) => Math.round(multiplying(costs))),
    { zen3: 90, zen5: 60 },
  );
  const instructions = Array(50).fill(instruction("vpaddd", vector(0), vector(0), vector(1)));
  const chain = { instructionSet: "avx2", frame: request.frame, instructions, constants: [] } as const;
  assert.deepEqual(
    byCore((costs) => new CoreModel(costs, true).estimate(listingOf(chain)).latency),
    { zen3: 50, zen5: 100 },
  );
});

test("on Zen 5 an addition or a store beside a product costs time, and a copy or a load does not", () => {
  const model = new CoreModel(CORE_COSTS.get("zen5") as Costs);
  const cycles = (...extra: [opcode: number, target: number, source: number][]) => {
    const listing = new Listing([]);
    for (let i = 0; i < 40; i++) {
      listing.add(MULX, 0, 1, 3);
      for (const [opcode, target, source] of [[ADD, 8, 0], [ADD, 9, 1], ...extra]) listing.add(opcode, target, source);
    }
    return model.estimate(listing).throughput;
  };
  const cell = memory(6, 0);
  const costs = [cycles([ADD, 10, 0]), cycles([MOV, cell, 0]), cycles([MOV, 10, 0]), cycles([MOV, 10, cell])];
  assert.deepEqual(
    costs.map((total) => total - cycles()),
    [10, 10, 0, 0],
  );
});

test("a state that was found with one core's table gives the same code with any other", async () => {
  for (const costs of CORE_COSTS.values()) {
    const found = championOf(startingPoints({ ...request, costs })[0]);
    const { champions, rejected } = await tune({ ...request, earlier: [{ state: found.state }] });
    assert.deepEqual([rejected, champions[0].render(request.frame)], [[], found.render(request.frame)]);
  }
});

test("a variant is chosen by the features that it declares, whatever its name", () => {
  const [only] = request.variants;
  const variants = [
    { ...only, name: "first/plain", features: ["ADX"] as const },
    { ...only, name: "second/adx", features: [] },
  ];
  const searched = (instructionSet: InstructionSet, among = variants) =>
    new Set(startingPoints({ ...request, variants: among, instructionSet }).map(({ space }) => space.variant.name));
  assert.deepEqual(searched("adx"), new Set(["first/plain", "second/adx"]));
  assert.deepEqual(searched("baseline"), new Set(["second/adx"]));
  assert.deepEqual(searched("baseline", variants.slice(0, 1)), new Set(["first/plain"]));
  assert.equal(portableVariant(variants).name, "second/adx");
});

test("the templates declare what two carry chains need", async () => {
  const { variants } = await synthesize(fieldContract({ modulus: parseField("p256").modulus }, "mul"));
  const kinds = new Set(variants.map(({ name, features }) => `${name.split("/")[1]}: ${features}`));
  assert.deepEqual(kinds, new Set(["adx: BMI2,ADX", "plain: "]));
});
