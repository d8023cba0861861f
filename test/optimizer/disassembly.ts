/** Machine code as lines that can be compared wherever the code lies. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import iced from "iced-x86";
import { gnuFile, type NamedKernel, nasmFile } from "../../emitter/assembly/files.js";
import { type Syntax, withObject } from "../../toolchain/assemble.js";
import { outputOf, scratchFolder } from "../scratch.js";

function textOf(instruction: iced.Instruction): string {
  if (instruction.isJccShortOrNear)
    return `${`${instruction}`.split(" ")[0]} ${instruction.nearBranchTarget - instruction.ip}`;
  return instruction.isIpRelMemoryOperand ? `${instruction}`.replace(/\[.*\]/, "[pool]") : `${instruction}`;
}

/** The length and the text of each instruction, without padding and without the addresses of constants. */
export function disassemble(code: Uint8Array): string[] {
  const decoder = new iced.Decoder(64, code, iced.DecoderOptions.None);
  return decoder.decodeAll().flatMap((instruction) => {
    const text = textOf(instruction);
    const line = `${instruction.length} ${text}`;
    instruction.free();
    return /^(int ?3|nop|endbr64|xchg ax,ax)/.test(text) ? [] : [line];
  });
}

/** The same for what a real assembler makes of the functions. */
export async function assembledLines(functions: readonly NamedKernel[], syntax: Syntax): Promise<string[]> {
  const path = join(scratchFolder(), "text");
  const content = (syntax === "nasm" ? nasmFile : gnuFile)({ header: [], functions });
  await withObject({ content, syntax }, async (object) =>
    outputOf("objcopy", ["-O", "binary", "--only-section=.text", object.path, path]),
  );
  return disassemble(readFileSync(path));
}
