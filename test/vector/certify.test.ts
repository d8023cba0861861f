/** Random vector code goes through the real assemblers and the checker, each with a near miss. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gnuFile, nasmFile } from "../../emitter/assembly/files.js";
import { hintFor } from "../../ir/hint.js";
import type { Kernel, MachineOperand } from "../../ir/kernel.js";
import { type LaneBuilder, laneLoop } from "../../ir/lane-builder.js";
import type { LaneLoop, Lanes, Vector } from "../../ir/lanes.js";
import { laneVariant, scalarize, scalarizeLoop } from "../../ir/scalarize.js";
import { Random } from "../../optimizer/random.js";
import { type Syntax, withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";
import { FRAMES } from "../optimizer/random-programs.js";
import { array, randomLoop, randomProgram } from "./random-lanes.js";
import { instruction, kernelsOf, vector } from "./subjects.js";

const PROGRAMS = Number(process.env.FIELDSMITH_RANDOM_PROGRAMS ?? 6);
const RSP = 4;

function loopContract(loop: LaneLoop) {
  const lanes = loop.laneBits.flatMap((bits) =>
    typeof bits === "bigint" ? [[0n, bits]] : Array((8 * loop.bytes) / bits).fill([0n, 2n ** BigInt(bits) - 1n]),
  );
  const kept = loop.arguments.filter(({ name }) => loop.kept.includes(name)).flatMap(({ bounds }) => bounds);
  const { elementBytes, elements: blockElements, written: writesBlocks } = loop.block;
  const shape = { arguments: loop.arguments, elementBytes, blockElements, writesBlocks };
  return { kind: "loop", ...shape, state: [...lanes, ...kept], ...scalarizeLoop(loop) };
}

function verdictOn(lanes: Lanes, kernel: Kernel, syntax: Syntax) {
  const contract =
    lanes.kind === "loop"
      ? loopContract(lanes)
      : { kind: "program", arguments: lanes.arguments, program: scalarize(lanes) };
  const content = (syntax === "nasm" ? nasmFile : gnuFile)({ header: [], functions: [{ symbol: "f", kernel }] });
  const { instructionSet } = kernel;
  const { convention } = kernel.frame;
  const hint = hintFor(laneVariant("random", lanes), kernel);
  return withObject({ content, syntax, convention }, ({ path }) =>
    certify({ contract, object: path, symbol: "f", convention, instructionSet, hint, counterexample: false }),
  );
}

/** Flips the lowest bit of each word of a vector, or all of a word, just before that instruction. */
function withFlip(kernel: Kernel, at: number, operand: MachineOperand): Kernel {
  const [size, flip] = kernel.instructionSet === "avx512" ? [64, "vpxorq"] : [32, "vpxor"];
  const whole = vector(operand.register, size);
  const ones = { kind: "constant", index: kernel.constants.length, size } as const;
  const instructions = kernel.instructions.map(({ mnemonic, operands }) => ({
    mnemonic,
    operands: operands.map((x) =>
      x.kind === "head" && x.instruction > at ? { ...x, instruction: x.instruction + 1 } : x,
    ),
  }));
  instructions.splice(
    at,
    0,
    operand.kind === "vector" ? instruction(flip, whole, whole, ones) : instruction("not", operand),
  );
  return { ...kernel, instructions, constants: [...kernel.constants, ...Array(size / 8).fill(1n)] };
}

/** The last output is one bit off and, in a loop, a carried vector at the end of each turn. */
function nearMisses(kernel: Kernel): Kernel[] {
  const { instructions, loop } = kernel;
  const store = instructions.findLastIndex(({ operands: [to] }) => to?.kind === "memory" && to.base !== RSP);
  const misses = [withFlip(kernel, store, instructions[store].operands[1])];
  const carried = loop?.state.find((place) => "vector" in place);
  const latch = instructions.findIndex(({ mnemonic, operands }) => mnemonic === "dec" && operands[0].size === 8);
  return carried ? [...misses, withFlip(kernel, latch, vector(carried.vector))] : misses;
}

for (const [name, make, bytes] of [
  ["programs", randomProgram, 32],
  ["loops", randomLoop, 32],
  ["programs of 512 bits", randomProgram, 64],
  ["loops of 512 bits", randomLoop, 64],
] as const) {
  test(`the code of random lane ${name} is certified, and its near misses are not`, async () => {
    for (let seed = 0; seed < PROGRAMS; seed++) {
      const random = new Random(seed);
      const lanes = make(random, seed & 1 ? 32 : 64, 8 + Math.min(3 * seed, 60), bytes);
      const [, kernel] = kernelsOf(lanes, FRAMES[seed % FRAMES.length], random, 2);
      const syntax = seed & 2 ? "nasm" : "gnu";
      const verdict = await verdictOn(lanes, kernel, syntax);
      assert.ok(verdict.certified, `seed ${seed}: ${verdict.reason}`);
      for (const miss of nearMisses(kernel)) {
        assert.equal((await verdictOn(lanes, miss, syntax)).kind, "unproved", `seed ${seed}`);
      }
    }
  });
}

test("a loop is certified whose state has a vector that is always the same constant", async () => {
  const states = (v: LaneBuilder, sum: Vector) => [sum, v.constant64(5n, 7n)];
  const lanes = laneLoop({
    arguments: [array("out", "out", 8, 32)],
    block: { elementBytes: 8, elements: 4, written: false },
    laneBits: [64, 64],
    kept: [],
    setup: (v) => states(v, v.constant64(1n, 2n)),
    step: (v, [sum, addend]) => states(v, v.add64(v.xor(sum, v.load("in", 0)), addend)),
    finish: (v, [sum, addend]) => v.store("out", 0, v.sub64(sum, addend)),
  });
  const [kernel] = kernelsOf(lanes, FRAMES[0], new Random(0), 1);
  const verdict = await verdictOn(lanes, kernel, "gnu");
  assert.ok(verdict.certified, verdict.reason);
  for (const miss of nearMisses(kernel)) assert.equal((await verdictOn(lanes, miss, "gnu")).kind, "unproved");
});
