/** Vector code, run on this CPU against the interpreter of its scalarized program. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Kernel } from "../../ir/kernel.js";
import { laneProgram } from "../../ir/lane-builder.js";
import { callArguments, type Lanes } from "../../ir/lanes.js";
import { scalarizeCall } from "../../ir/scalarize.js";
import { Random } from "../../optimizer/random.js";
import { testCases } from "../../optimizer/timing/calls.js";
import { Harness } from "../../optimizer/timing/harness.js";
import { assemble } from "../../optimizer/x86/assemble.js";
import { FRAMES } from "../optimizer/random-programs.js";
import { array, randomLoop, randomProgram } from "./random-lanes.js";
import { kernelsOf, needsAvx2, needsAvx512 } from "./subjects.js";

const PROGRAMS = Number(process.env.FIELDSMITH_RANDOM_PROGRAMS ?? 24);

/** Whether each kernel gives the program's outputs, in place too. The first must. */
function areRight(lanes: Lanes, blocks: number, kernels: readonly Kernel[]): boolean[] {
  const signature = callArguments(lanes, blocks);
  const [first, ...others] = kernels.map((kernel) => assemble(kernel));
  const { convention } = kernels[0].frame;
  const harness = new Harness({ arguments: signature, convention, objective: "throughput", patienceSeconds: 0 });
  try {
    harness.expect(
      testCases(signature, scalarizeCall(lanes, blocks), { inPlace: true, count: 4, random: new Random(1) }),
    );
    const challengers = others.map((image) => ({ image, slack: 0 }));
    const outcomes = harness.race(first, challengers, [{ rounds: 1, batchCycles: 100, margin: 0 }]);
    return outcomes.map(({ verdict }) => verdict !== "faulty");
  } finally {
    harness.close();
  }
}

for (const [name, make, bytes, needs, set] of [
  ["programs", randomProgram, 32, needsAvx2],
  ["loops", randomLoop, 32, needsAvx2],
  ["loops of 256 bits in EVEX", randomLoop, 32, needsAvx512, "avx512"],
  ["programs of 512 bits", randomProgram, 64, needsAvx512],
  ["loops of 512 bits", randomLoop, 64, needsAvx512],
] as const) {
  test(`random lane ${name} and their mutants compute what the IR does, in every frame`, needs, () => {
    for (let seed = 0; seed < PROGRAMS; seed++) {
      const random = new Random(seed);
      const lanes = make(random, "mixed", random.below(100), bytes);
      const kernels = kernelsOf(lanes, random.pick(FRAMES), random, 8, true, set);
      const right = () => assert.equal(areRight(lanes, 1 + (seed % 3), kernels).indexOf(false), -1);
      assert.doesNotThrow(right, `seed ${seed}`);
    }
  });
}

test("vector code that is not safe in place is caught", needsAvx2, () => {
  const exchange = laneProgram([array("out", "out", 8, 64), array("a", "in", 8, 64)], (v) => {
    v.store("out", 0, v.load("a", 32));
    v.store("out", 32, v.load("a", 0));
  });
  const [[safe], [unsafe]] = [true, false].map((inPlace) => kernelsOf(exchange, FRAMES[0], new Random(0), 1, inPlace));
  assert.deepEqual(areRight(exchange, 1, [safe, unsafe, safe]), [false, true]);
});
