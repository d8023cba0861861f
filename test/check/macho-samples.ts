/** The sample function for macOS, and ways to build it and to find the parts of what is built. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outputOf, scratchFolder } from "../scratch.js";
import { edited, intelSample } from "./samples.js";

export const cwd = scratchFolder();

export const machoSample = edited(intelSample, {
  ".globl field_add\nfield_add:": ".globl _field_add\n_field_add:",
  ".section .rodata": ".const",
  '.section .note.GNU-stack, "", @progbits\n': "",
});

/** Runs a tool that writes the file `output`. */
export function made(output: string, tool: string, ...args: string[]): Buffer {
  outputOf(tool, [...args, "-o", output], { cwd });
  return readFileSync(join(cwd, output));
}

export function assembled(source: string, processor = "x86_64"): Buffer {
  writeFileSync(join(cwd, "add.s"), source);
  return made(`${processor}.o`, "clang-19", `--target=${processor}-apple-macos11`, "-c", "add.s");
}

/** The object that was assembled last. */
export function linked(...options: string[]): Buffer {
  const platform = ["-arch", "x86_64", "-platform_version", "macos", "13", "13"];
  return made("linked", "ld64.lld-19", ...platform, "x86_64.o", ...options);
}

/** The offsets of the load commands of one type. */
export function commandsOf(file: Buffer, type: number): number[] {
  const starts = [32];
  while (starts.length < file.readUInt32LE(16)) {
    const last = starts[starts.length - 1];
    starts.push(last + file.readUInt32LE(last + 4));
  }
  return starts.filter((at) => file.readUInt32LE(at) === type);
}

/** The x86-64 object that was assembled last, after a slice for arm64. */
export function universal(object: Buffer): Buffer {
  const slices = [
    { type: 0x100000c, bytes: assembled(".globl _other\n_other: ret\n", "arm64") },
    { type: 0x1000007, bytes: object },
  ];
  const header = Buffer.alloc(64);
  let offset = header.length;
  const words = slices.flatMap(({ type, bytes }) => {
    offset += bytes.length;
    return [type, 0, offset - bytes.length, bytes.length, 0];
  });
  for (const [i, word] of [0xcafebabe, slices.length, ...words].entries()) header.writeUInt32BE(word, 4 * i);
  return Buffer.concat([header, ...slices.map(({ bytes }) => bytes)]);
}
