/** The objects that users' builds can make of a header or an assembly file. Any of them may ship. */

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { KEEP_ENTRIES } from "../emitter/c/library/asm-statements.js";
import type { Convention } from "../ir/kernel.js";
import { Failure } from "../system/failure.js";
import { withObject, withTemporaryFolder } from "./assemble.js";
import { coffObjects } from "./coff.js";
import { runTool } from "./tool.js";

/** That of a translation unit that only includes the header, with the entries that Windows has beside the same code. */
function headerObject(name: string, content: string | Buffer): Promise<Buffer> {
  return withTemporaryFolder(async (folder) => {
    const [source, object] = [join(folder, name), join(folder, "header.o")];
    writeFileSync(source, content);
    const result = await runTool("cc", ["-c", "-O1", `-D${KEEP_ENTRIES}`, "-x", "c", source, "-o", object], folder);
    if (result.succeeded) return readFileSync(object);
    const messages = result.output.replaceAll(`${folder}/`, "").split("\n").slice(0, 12).join("\n");
    throw new Failure("rejected", `cc ${result.exceeded ? `${result.exceeded} on` : "rejects"} ${name}:\n${messages}`);
  });
}

/** `format` is COFF for Win64, and else ELF. */
export const assembledObject = (
  content: string | Buffer,
  syntax: "nasm" | "gnu",
  format: Convention,
): Promise<Buffer> => withObject({ content, syntax, convention: format }, async (object) => readFileSync(object.path));

/** Win64 code becomes COFF for Windows, and ELF for ms_abi. */
export async function objectsOf(path: string, content: string | Buffer, convention: Convention): Promise<Buffer[]> {
  if (path.endsWith(".h")) return [await headerObject(basename(path), content)];
  const syntax = path.endsWith(".asm") ? "nasm" : "gnu";
  const coff =
    convention === "sysv" ? [] : syntax === "nasm" ? assembledObject(content, syntax, "win64") : coffObjects(content);
  return (await Promise.all([coff, assembledObject(content, syntax, "sysv")])).flat();
}
