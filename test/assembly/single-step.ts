/** Builds single-step.c around a function of an assembly file, and runs it. */

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Frame } from "../../ir/kernel.js";
import { outputOf, run } from "../scratch.js";

export interface Stepped {
  readonly stops: number;
  readonly out: readonly bigint[];
  /** Empty unless unwinding went wrong. */
  readonly complaint: string;
}

/** The UNWIND_INFO that the COFF object's last .pdata entry points to. */
function windowsUnwindInfo(cwd: string, file: string): string {
  const [tool, ...options] = file.endsWith(".asm") ? ["nasm", "-f", "win64"] : ["x86_64-w64-mingw32-gcc", "-c"];
  outputOf(tool, [...options, file, "-o", "kernel.obj"], { cwd });
  const [pdata, xdata] = [".pdata", ".xdata"].map((section) => {
    outputOf("objcopy", ["-O", "binary", "-j", section, "kernel.obj", "section.bin"], { cwd });
    return readFileSync(join(cwd, "section.bin"));
  });
  return xdata.subarray(pdata.readUInt32LE(pdata.length - 4)).join(",");
}

/** Calls `symbol(out, a, b)`, which must be the last function of the file. */
export function singleStep(cwd: string, file: string, symbol: string, frame: Frame, a: bigint[], b: bigint[]): Stepped {
  const [nasm, windows] = [file.endsWith(".asm"), frame.convention === "win64"];
  outputOf(nasm ? "nasm" : "cc", [...(nasm ? ["-f", "elf64"] : ["-c"]), file, "-o", "kernel.o"], { cwd });
  const defines = [`-Dkernel=${symbol}`, `-DLIMBS=${a.length}`, `-DWIN64=${+windows}`, `-DRED_ZONE=${+frame.redZone}`];
  if (windows && !file.endsWith(".s")) defines.push(`-DXDATA=${windowsUnwindInfo(cwd, file)}`);
  const flags = ["-Wall", "-Wextra", "-Werror", "-znoexecstack", ...defines];
  outputOf("cc", [...flags, resolve("test/assembly/single-step.c"), "kernel.o", "-o", "step"], { cwd });
  const { stdout, stderr, signal } = run("./step", [...a, ...b].map(String), { cwd });
  const [stops, ...out] = stdout.split(" ").map(BigInt);
  return { stops: Number(stops), out, complaint: signal ?? stderr };
}
