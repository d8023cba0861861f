/** A small DLL for the tests of `check`. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outputOf, scratchFolder } from "../scratch.js";

const cwd = scratchFolder();

/** It exports every global symbol of that source for NASM, and lies at 2^32. */
export function windowsLibrary(source: string, ...options: string[]): Buffer {
  writeFileSync(join(cwd, "add.asm"), source);
  outputOf("nasm", ["-f", "win64", "add.asm"], { cwd });
  const linking = ["-shared", "-nostdlib", "-Wl,--entry=0,--image-base=0x100000000,--no-insert-timestamp"];
  outputOf("x86_64-w64-mingw32-gcc", [...linking, ...options, "add.obj", "-o", "add.dll"], { cwd });
  return readFileSync(join(cwd, "add.dll"));
}
