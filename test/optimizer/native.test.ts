/** Generated code, run on this CPU against the IR's interpreter. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu, tune } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import type { TuneRequest } from "../../optimizer/request.js";
import { imageOf } from "../../optimizer/search/space.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { testCases } from "../../optimizer/timing/calls.js";
import { Harness } from "../../optimizer/timing/harness.js";
import { assemble } from "../../optimizer/x86/assemble.js";
import type { Image } from "../../optimizer/x86/encoder.js";
import { isFailure } from "../../system/failure.js";
import { type Example, FRAMES, randomExample } from "./random-programs.js";
import { requestFor, walk, wideProduct, words } from "./subjects.js";

const { instructionSets } = hostCpu();
const [instructionSet] = instructionSets;
const options = { skip: instructionSets.length === 0 && "needs an x86-64 CPU" };
const PROGRAMS = Number(process.env.FIELDSMITH_RANDOM_PROGRAMS ?? 120);

/** Whether each image gives the program's outputs, in place too. The first must. */
function areRight({ arguments: signature, variants, frame }: TuneRequest, [first, ...others]: Image[]): boolean[] {
  const { convention } = frame;
  const harness = new Harness({ arguments: signature, convention, objective: "latency", patienceSeconds: 0 });
  try {
    harness.expect(testCases(signature, variants[0].live, { inPlace: true, count: 12, random: new Random(1) }));
    const challengers = others.map((image) => ({ image, slack: 0 }));
    return harness
      .race(first, challengers, [{ rounds: 1, batchCycles: 100, margin: 0 }])
      .map(({ verdict }) => verdict !== "faulty");
  } finally {
    harness.close();
  }
}

function assertMutantsRight(request: TuneRequest, random: Random, label: string): void {
  const start = random.pick(startingPoints(request));
  const right = areRight(request, [...walk(start, random, 30)].map(imageOf));
  assert.equal(right.indexOf(false), -1, label);
}

test("random programs and their mutants compute what the IR does, in every frame", options, () => {
  for (let seed = 0; seed < PROGRAMS; seed++) {
    const random = new Random(seed);
    const example = randomExample(random, 1 + random.below(50));
    const target = { frame: random.pick(FRAMES), instructionSet: random.pick(instructionSets) };
    assertMutantsRight(requestFor(example, target), random, `seed ${seed}`);
  }
});

test("products of up to 16 limbs never run out of registers or flags", options, () => {
  for (const limbs of [1, 2, 5, 9, 16]) {
    for (const [i, instructionSet] of instructionSets.entries()) {
      const request = requestFor(wideProduct(limbs), { instructionSet, frame: FRAMES[(limbs + i) % FRAMES.length] });
      assertMutantsRight(request, new Random(limbs), `${limbs} limbs, ${instructionSet}`);
    }
  }
});

/** The same program as a few field operations of equal length. */
function inSteps(request: TuneRequest): TuneRequest {
  const [variant] = request.variants;
  return { ...request, variants: [{ ...variant, steps: Array(8).fill(Math.ceil(variant.live.body.length / 8)) }] };
}

test("code that is made one window at a time is right, after its steps have been reordered too", options, () => {
  for (let seed = 0; seed < PROGRAMS / 4; seed++) {
    const random = new Random(seed);
    const request = inSteps(requestFor(randomExample(random, 60), { instructionSet: random.pick(instructionSets) }));
    const { space, candidate } = random.pick(startingPoints(request));
    const { lens } = space;
    assert.ok(lens);
    const images = [imageOf({ space, candidate })];
    for (let i = 0; i < 6; i++) {
      space.reorder?.(candidate, random);
      const from = random.below(space.nodes);
      lens.focus(candidate, { from, to: Math.min(space.nodes, from + 1 + random.below(40)) });
      for (let j = 0; j < 5; j++) {
        for (let k = 0; k < 4; k++) space.mutate(candidate, random);
        assert.ok(space.isValid(candidate), `seed ${seed}`);
        lens.sketch(candidate);
        lens.finish(candidate);
        const { bytes, entry } = space.encode();
        images.push({ bytes: bytes.slice(), entry });
      }
    }
    assert.equal(areRight(request, images).indexOf(false), -1, `seed ${seed}`);
  }
});

const reversal: Example = {
  arguments: [words("out", "out", 3), words("a", "in", 3)],
  program: { inputs: [0, 1, 2], body: [], outputs: [2, 1, 0] },
};
const startOf = (request: TuneRequest) => imageOf(startingPoints(request)[0]);
const code = (...bytes: number[]): Image => ({ bytes: Uint8Array.from(bytes), entry: 0 });

test("code that is not safe in place is caught", options, () => {
  const request = requestFor(reversal, { instructionSet });
  const [safe, unsafe] = [startOf(request), startOf({ ...request, inPlace: false })];
  assert.deepEqual(areRight(request, [safe, unsafe, safe]), [false, true]);
});

test("a crash costs one candidate", options, () => {
  const request = requestFor(reversal, { instructionSet });
  const good = startOf(request);
  const readsNull = code(0x31, 0xc0, 0x48, 0x8b, 0x00, 0xc3);
  const losesStack = code(0x31, 0xe4, 0xc3);
  const doesNothing = code(0xc3);
  assert.deepEqual(areRight(request, [good, readsNull, losesStack, doesNothing, good]), [false, false, false, true]);
});

test("an instruction that the CPU lacks gives a message, not a signal", options, () => {
  const undefinedInstruction = code(0x0f, 0x0b);
  assert.throws(
    () => areRight(requestFor(reversal), [undefinedInstruction]),
    (error) => isFailure(error, "machine") && /lacks an instruction/.test(error.message),
  );
});

test("a search on the real clock spends its evaluations and meets no fault", options, async () => {
  const tuned = await tune(requestFor(wideProduct(3), { instructionSet, budget: { evaluations: 300 } }));
  assert.equal(tuned.evaluations, 300);
  assert.equal(tuned.faults, 0);
  for (const { cycles } of tuned.champions) assert.ok(cycles && cycles.latency > 0 && cycles.throughput > 0);
});

test("several cores share the evaluations, and their changes to a long function are merged", options, async () => {
  const request = inSteps(requestFor(wideProduct(10), { instructionSet, budget: { evaluations: 200 }, jobs: 2 }));
  const tuned = await tune(request);
  assert.deepEqual([tuned.evaluations, tuned.faults, tuned.timing?.jobs], [200, 0, 2]);
  const images = tuned.champions.map(({ render }) => assemble(render(request.frame)));
  assert.ok(areRight(request, images).every((right) => right));
});
