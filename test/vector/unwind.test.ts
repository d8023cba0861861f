import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gnuFile, nasmFile } from "../../emitter/assembly/files.js";
import { evaluate } from "../../ir/evaluate.js";
import type { Frame } from "../../ir/kernel.js";
import { laneProgram } from "../../ir/lane-builder.js";
import { scalarize } from "../../ir/scalarize.js";
import { Random } from "../../optimizer/random.js";
import { singleStep } from "../assembly/single-step.js";
import { scratchFolder } from "../scratch.js";
import { array } from "./random-lanes.js";
import { kernelsOf, needsAvx2 } from "./subjects.js";

const cwd = scratchFolder();
const [a, b] = [
  [1n, 2n, 3n, 4n],
  [5n, 6n, 7n, 8n],
];

/** Twenty vectors go round a loop, so every register is used and some are spilled. */
const crowded = laneProgram([array("out", "out", 8, 32), array("a", "in", 8, 32), array("b", "in", 8, 32)], (v) => {
  const firsts = Array.from({ length: 20 }, (_, i) => v.shl64(v.load(i % 2 === 0 ? "a" : "b", 0), i));
  const lasts = v.repeat(2, firsts, (xs) => xs.map((x, i) => v.add64(x, xs[(i + 7) % xs.length])));
  v.store("out", 0, lasts.reduce(v.xor));
});

function stepThrough(file: string, frame: Frame, edit = (text: string) => text) {
  const [kernel] = kernelsOf(crowded, frame, new Random(3), 1);
  const source = (file.endsWith(".S") ? gnuFile : nasmFile)({ header: [], functions: [{ symbol: "kernel", kernel }] });
  writeFileSync(join(cwd, file), edit(source));
  return singleStep(cwd, file, "kernel", frame, a, b);
}

const win64: Frame = { convention: "win64", framePointer: false, redZone: false };

for (const [file, frame] of [
  ["kernel.S", { ...win64, convention: "sysv" }],
  ["kernel.S", { ...win64, framePointer: true }],
  ["kernel.asm", win64],
] as const) {
  test(`vector code unwinds at every instruction: ${file}, ${JSON.stringify(frame)}`, needsAvx2, () => {
    const { out, complaint } = stepThrough(file, frame);
    assert.deepEqual({ out, complaint }, { out: evaluate(scalarize(crowded), [...a, ...b]), complaint: "" });
  });
}

test("single-stepping notices a wrong Windows code for a saved xmm register", needsAvx2, () => {
  const { complaint } = stepThrough("kernel.asm", win64, (text) => text.replace(/(frame\d+), 0x68/, "$1, 0x78"));
  assert.match(complaint, /Windows' saved xmm register is wrong/);
});
