import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gnuFile, gnuLines, nasmFile } from "../../emitter/assembly/files.js";
import type { Frame, Kernel } from "../../ir/kernel.js";
import { scratchFolder } from "../scratch.js";
import { addend, sumKernel } from "./kernels.js";
import { singleStep } from "./single-step.js";

const cwd = scratchFolder();

/** The kernel comes second in its file, so that its unwind data does not start at offset 0. */
function sources(kernel: Kernel): Record<string, string> {
  const functions = ["neighbour", "kernel"].map((symbol) => ({ symbol, kernel }));
  return {
    "kernel.S": gnuFile({ header: [], functions }),
    "kernel.asm": nasmFile({ header: [], functions }),
    "kernel.s": `${gnuLines("kernel", kernel).join("\n")}\n`,
  };
}

function stepThrough(file: string, text: string, frame: Frame) {
  writeFileSync(join(cwd, file), text);
  return singleStep(cwd, file, "kernel", frame, [5n], [7n]);
}

const sysv: Frame = { convention: "sysv", framePointer: false, redZone: false };
const win64: Frame = { ...sysv, convention: "win64" };

const frames: [Frame, number][] = [
  [{ ...sysv, redZone: true }, 0],
  [sysv, 1200],
  [{ ...sysv, framePointer: true }, 24],
  [win64, 128],
  [{ ...win64, framePointer: true }, 2056],
];

for (const [frame, frameBytes] of frames) {
  test(`unwinding is right at every instruction: ${JSON.stringify(frame)}, ${frameBytes} bytes`, () => {
    const kernel = sumKernel(frame, frameBytes);
    for (const [name, text] of Object.entries(sources(kernel))) {
      const expected = { stops: kernel.instructions.length + 1, out: [12n + addend], complaint: "" };
      assert.deepEqual(stepThrough(name, text, frame), expected);
    }
  });
}

test("single-stepping notices a missing .cfi_restore, a wrong Windows code and a used red zone", () => {
  const forgetful = sources(sumKernel(sysv, 24))["kernel.S"].replaceAll(".cfi_restore %r13", "");
  assert.match(stepThrough("kernel.S", forgetful, sysv).complaint, /DWARF's saved register is wrong/);
  const misnumbered = sources(sumKernel(win64, 24))["kernel.asm"].replaceAll(".frame0, 0x30", ".frame0, 0x50");
  assert.match(stepThrough("kernel.asm", misnumbered, win64).complaint, /Windows' saved register is wrong/);
  const { out } = stepThrough("kernel.S", sources(sumKernel(sysv, 0))["kernel.S"], sysv);
  assert.deepEqual(out, [BigInt.asUintN(64, 0xeeeeeeeeeeeeeeeen + 7n + addend)]);
});

test("a frame that unwind data cannot describe is refused", () => {
  assert.throws(() => sources(sumKernel(win64, 4096)), /stack probe/);
});
