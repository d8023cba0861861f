import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gnuFile, gnuLines, nasmFile } from "../../emitter/assembly.js";
import type { Frame, Kernel } from "../../ir/kernel.js";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { addend, sumKernel } from "./kernels.js";

const cwd = scratchFolder();
const harness = resolve("test/assembly/single-step.c");

/** The kernel comes second in its file, so that its unwind data does not start at offset 0. */
function sources(kernel: Kernel): Record<string, string> {
  const functions = ["neighbour", "kernel"].map((symbol) => ({ symbol, kernel }));
  return {
    "kernel.S": gnuFile({ header: [], functions }),
    "kernel.asm": nasmFile({ header: [], functions }),
    "kernel.s": `${gnuLines("kernel", kernel).join("\n")}\n`,
  };
}

/** The UNWIND_INFO that the COFF object's last .pdata entry points to. */
function windowsUnwindInfo(): string {
  outputOf("nasm", ["-f", "win64", "kernel.asm", "-o", "kernel.obj"], { cwd });
  const [pdata, xdata] = [".pdata", ".xdata"].map((section) => {
    outputOf("objcopy", ["-O", "binary", "-j", section, "kernel.obj", "section.bin"], { cwd });
    return readFileSync(join(cwd, "section.bin"));
  });
  return xdata.subarray(pdata.readUInt32LE(pdata.length - 4)).join(",");
}

function singleStep(name: string, text: string, frame: Frame) {
  writeFileSync(join(cwd, name), text);
  const [nasm, windows] = [name.endsWith(".asm"), frame.convention === "win64"];
  outputOf(nasm ? "nasm" : "cc", [...(nasm ? ["-f", "elf64"] : ["-c"]), name, "-o", "kernel.o"], { cwd });
  const defines = ["-DLIMBS=1", `-DWIN64=${+windows}`, `-DRED_ZONE=${+frame.redZone}`];
  if (nasm && windows) defines.push(`-DXDATA=${windowsUnwindInfo()}`);
  outputOf("cc", ["-Wall", "-Wextra", "-Werror", "-znoexecstack", ...defines, harness, "kernel.o", "-o", "step"], {
    cwd,
  });
  return run("./step", ["5", "7"], { cwd });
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
      const { stdout, stderr } = singleStep(name, text, frame);
      assert.equal(stdout, `${kernel.instructions.length + 1} ${12n + addend}`, `${name}: ${stderr}`);
    }
  });
}

test("single-stepping notices a missing .cfi_restore, a wrong Windows code and a used red zone", () => {
  const forgetful = sources(sumKernel(sysv, 24))["kernel.S"].replaceAll(".cfi_restore %r13", "");
  assert.match(singleStep("kernel.S", forgetful, sysv).stderr, /DWARF's saved register is wrong/);
  const misnumbered = sources(sumKernel(win64, 24))["kernel.asm"].replaceAll(".frame0, 0x30", ".frame0, 0x50");
  assert.match(singleStep("kernel.asm", misnumbered, win64).stderr, /Windows' saved register is wrong/);
  const { stdout } = singleStep("kernel.S", sources(sumKernel(sysv, 0))["kernel.S"], sysv);
  assert.equal(stdout.split(" ")[1], `${BigInt.asUintN(64, 0xeeeeeeeeeeeeeeeen + 7n + addend)}`);
});

test("a frame that unwind data cannot describe is refused", () => {
  assert.throws(() => sources(sumKernel(win64, 4096)), /stack probe/);
});
