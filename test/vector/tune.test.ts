/** The search over vector code, and what the lane IR refuses. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { laneLoop, laneProgram } from "../../ir/lane-builder.js";
import { laneVariant } from "../../ir/scalarize.js";
import { type TuneRequest, tune } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { chacha20Jobs } from "../../primitives/chacha20poly1305/recipe.js";
import { FRAMES } from "../optimizer/random-programs.js";
import { array, randomLoop } from "./random-lanes.js";
import { kernelsOf, needsAvx2 } from "./subjects.js";

const request: TuneRequest = {
  arguments: [],
  variants: [laneVariant("random", randomLoop(new Random(5), 32, 30))],
  inPlace: true,
  instructionSet: "avx2",
  frame: FRAMES[0],
  budget: { seconds: 0 },
  seed: 1,
  objective: "throughput",
  jobs: 1,
};

test("a search over a loop meets no fault, and its state gives its code again", needsAvx2, async () => {
  const { champions, evaluations, faults } = await tune({ ...request, budget: { evaluations: 200 } });
  assert.deepEqual({ evaluations, faults }, { evaluations: 200, faults: 0 });
  for (const { state, render } of champions) {
    const resumed = await tune({ ...request, earlier: [{ state: JSON.parse(JSON.stringify(state)) }] });
    assert.deepEqual(resumed.rejected, []);
    assert.deepEqual(resumed.champions[0].render(FRAMES[1]), render(FRAMES[1]));
  }
});

test("the state of one lane program is set aside for another", async () => {
  const [{ state }] = (await tune(request)).champions;
  const variants = [laneVariant("random", randomLoop(new Random(6), 32, 30))];
  const { rejected } = await tune({ ...request, variants, earlier: [{ state }] });
  assert.match(rejected[0].reason, /another program/);
});

test("lane programs have no baseline code", async () => {
  await assert.rejects(tune({ ...request, instructionSet: "baseline" }), { kind: "usage" });
});

test("a loop with few vectors keeps them, and its constant, in registers", async () => {
  const lanes = laneLoop({
    arguments: [array("sum", "inout", 8, 32)],
    block: { elementBytes: 8, elements: 4, written: false },
    laneBits: [64],
    kept: [],
    setup: (v) => [v.load("sum", 0)],
    step: (v, [sum]) => [v.and(v.add64(sum, v.load("in", 0)), v.constant64(0xffffn))],
    finish: (v, [sum]) => v.store("sum", 0, sum),
  });
  const { champions } = await tune({ ...request, variants: [laneVariant("sum", lanes)] });
  const { instructions } = champions[0].render(FRAMES[0]);
  const latch = instructions.findIndex(({ mnemonic }) => mnemonic === "jnz");
  const body = instructions.slice(instructions[latch].operands[0].instruction, latch);
  const reads = body.map(({ mnemonic, operands }) => `${mnemonic} ${operands.at(-1)?.kind}`);
  assert.deepEqual(reads, ["vpaddq memory", "vpand vector", "add immediate", "dec register"]);
});

const signature = [array("out", "out", 8, 32), array("a", "in", 8, 32)];
const mistakes = {
  "cannot read 32 bytes at offset 8 of a": (v) => v.store("out", 0, v.load("a", 8)),
  "may not read out": (v) => v.store("out", 0, v.load("out", 0)),
  "may not write a": (v) => v.store("a", 0, v.constant64(0n)),
  "does not write offset 16 of out": (v) => v.store("out", 0, v.load("a", 0), 16),
  "writes offset 8 of out twice": (v) => [0, 8].map((offset) => v.store("out", offset, v.load("a", 0), 16)),
  "cannot shl32 by 32": (v) => v.shl32(v.load("a", 0), 32),
  "repetitions do not nest": (v) => v.repeat(2, [], () => v.repeat(2, [], () => [])),
};

test("a lane program that is not well formed is refused with the reason", () => {
  for (const [reason, write] of Object.entries(mistakes)) {
    assert.throws(() => laneVariant("wrong", laneProgram(signature, write)), new RegExp(reason));
  }
});

test("spill slots are aligned if the caller's stack pointer was, in every frame", () => {
  const lanes = randomLoop(new Random(2), 64, 90);
  for (const frame of FRAMES) {
    const [{ instructions }] = kernelsOf(lanes, frame, new Random(1), 1);
    const pushes = instructions.filter(({ mnemonic }) => mnemonic === "push").length;
    const reserved = Number(instructions.find(({ mnemonic }) => mnemonic === "sub").operands[1].value);
    const slots = instructions
      .flatMap(({ operands }) => operands.slice(0, 1))
      .filter(({ base, size }) => base === 4 && size === 32);
    assert.ok(slots.length > 0);
    for (const { displacement } of slots) assert.equal((8 + 8 * pushes + reserved - displacement) % 32, 0);
  }
});

test("a state of version 1 for vector code is taken up, and gives its own order", async () => {
  const state = JSON.parse(readFileSync("test/project/fixtures/0.6.0/chacha20_rows2.state.json", "utf8"));
  const job = (await chacha20Jobs()).chacha_rows2;
  const own = { ...request, inPlace: false, arguments: job.arguments, variants: await job.variants() };
  const { champions, rejected } = await tune({ ...own, earlier: [{ state }, { state: { ...state, version: 2 } }] });
  assert.deepEqual([state.version, rejected.map(({ index }) => index)], [1, [1]]);
  assert.deepEqual([champions[0].state.version, champions[0].state.schedule], [2, state.schedule]);
});
