/** Scalar code with a lane program woven in. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { type LaneBuilder, laneProgram } from "../../ir/lane-builder.js";
import type { Vector, WovenVariant } from "../../ir/lanes.js";
import { laneVariant } from "../../ir/scalarize.js";
import { type TuneRequest, tune } from "../../optimizer/index.js";
import { FRAMES } from "../optimizer/random-programs.js";
import { array } from "./random-lanes.js";
import { needsAvx2 } from "./subjects.js";

const signature = [array("state", "inout", 8, 128), array("out", "out", 8, 32), array("given", "in", 8, 32)];

/** Sixteen words at once are more than the registers hold, so the scalar part would like the lanes' pointers too. */
function scalarPart(v: LaneBuilder): void {
  const rows = [0, 1, 2, 3].map((i) => v.add64(v.load("state", 32 * i), v.load("given", 0)));
  for (const [i, row] of rows.entries()) v.store("state", 32 * i, v.xor(row, v.permute64(rows[3 - i], [1, 2, 3, 0])));
}

function requestWith(lanes: (v: LaneBuilder) => Vector): TuneRequest {
  const strand = (v: LaneBuilder) => v.store("out", 0, lanes(v));
  const both = laneProgram(signature, (v) => {
    scalarPart(v);
    strand(v);
  });
  const { lanes: _, ...whole } = laneVariant("woven", both);
  const variant: WovenVariant = { ...whole, woven: laneProgram(signature, strand) };
  const settings = { budget: { seconds: 0 }, seed: 1, objective: "throughput", jobs: 1 } as const;
  return {
    arguments: signature,
    variants: [variant],
    inPlace: false,
    instructionSet: "avx2",
    frame: FRAMES[0],
    ...settings,
  };
}

const request = requestWith((v) => v.xor(v.shr64(v.load("given", 0), 7), v.load("given", 0)));

test("a search over woven code meets no fault, and its state gives its code again", needsAvx2, async () => {
  const { champions, evaluations, faults } = await tune({ ...request, budget: { evaluations: 200 } });
  assert.deepEqual({ evaluations, faults }, { evaluations: 200, faults: 0 });
  const [{ state, render }] = champions;
  const mnemonics = render(FRAMES[0]).instructions.map(({ mnemonic }) => mnemonic);
  assert.ok(mnemonics.indexOf("add") < mnemonics.indexOf("vpxor"));
  assert.ok(mnemonics.indexOf("vpxor") < mnemonics.lastIndexOf("xor"));
  const resumed = await tune({ ...request, earlier: [{ state }] });
  assert.deepEqual(resumed.champions[0].render(FRAMES[1]), render(FRAMES[1]));
});

test("what cannot be woven is refused, with the reason", async () => {
  await assert.rejects(tune({ ...request, inPlace: true }), /both read and written/);
  await assert.rejects(tune(requestWith((v) => v.load("state", 0))), /both read and written/);
  await assert.rejects(tune(requestWith((v) => v.add64(v.load("given", 0), v.constant64(1n)))), /read constants/);
  const [{ render }] = (await tune(request)).champions;
  assert.throws(() => render(FRAMES[3]), /System V/);
});
