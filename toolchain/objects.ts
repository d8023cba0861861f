/** The objects that users' builds can make of a header or an assembly file. Any of them may ship. */

import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Convention } from "../ir/kernel.js";
import { Failure } from "../system/failure.js";
import { withObject, withTemporaryFolder } from "./assemble.js";
import { coffObjects } from "./coff.js";
import { runTool } from "./tool.js";

/** That of a translation unit that only includes the header. */
function headerObject(name: string, content: string | Buffer): Promise<Buffer> {
  return withTemporaryFolder(async (folder) => {
    const [source, object] = [join(folder, name), join(folder, "header.o")];
    writeFileSync(source, content);
    const result = await runTool("cc", ["-c", "-O1", "-x", "c", source, "-o", object], folder);
    if (result.succeeded) return readFileSync(object);
    const messages = result.output.replaceAll(`${folder}/`, "").split("\n").slice(0, 12).join("\n");
    throw new Failure("rejected", `cc ${result.exceeded ? `${result.exceeded} on` : "rejects"} ${name}:\n${messages}`);
  });
}

/** Win64 code becomes COFF for Windows, and ELF for ms_abi. */
export async function objectsOf(path: string, content: string | Buffer, convention: Convention): Promise<Buffer[]> {
  if (path.endsWith(".h")) return [await headerObject(basename(path), content)];
  const syntax = path.endsWith(".asm") ? "nasm" : "gnu";
  const assembled = (format: Convention) =>
    withObject({ content, syntax, convention: format }, async (object) => [readFileSync(object.path)]);
  const coff = convention === "sysv" ? [] : syntax === "nasm" ? assembled("win64") : coffObjects(content);
  return (await Promise.all([coff, assembled("sysv")])).flat();
}

const ELF_TYPE_AT = 16;
const ELF_RELOCATABLE = 1;

/**
 * A linked file with the code of an ELF file: itself, or else one that is written to `spare`. Calls between functions
 * have a fixed target only there, since each lies in a group that a linker may replace.
 */
export async function linkedFile(path: string, spare: string): Promise<string> {
  if (readFileSync(path)[ELF_TYPE_AT] !== ELF_RELOCATABLE) return path;
  const flags = ["-nostdlib", "-static", "-Wl,--unresolved-symbols=ignore-all,--entry=0"];
  const result = await runTool("cc", [...flags, "-Xlinker", resolve(path), "-o", spare], dirname(spare));
  if (!result.succeeded) throw new Failure("rejected", `cc cannot link the object:\n${result.output}`);
  return spare;
}
