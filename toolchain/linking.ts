/** Links an object by itself. Only in a linked file does a call from one function to another have a fixed target. */

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { badInput, Failure, quoted } from "../system/failure.js";
import { isInstalled, runTool } from "./tool.js";

const ELF_TYPE_AT = 16;
const ELF_RELOCATABLE = 1;
const COFF_X86_64 = 0x8664;
const MACHO_64 = 0xfeedfacf;
const MACHO_TYPE_AT = 12;
const MACHO_OBJECT = 1;

const WITHOUT_OTHERS = ["--unresolved-symbols=ignore-all", "--entry=0"];

function machoLinker(path: string): string[] {
  const tool = ["ld64.lld-19", "ld64.lld"].find(isInstalled);
  if (tool === undefined) {
    throw badInput(`${quoted(path)} is a Mach-O object, which only ld64.lld links here; give the linked file instead`);
  }
  return [tool, "-arch", "x86_64", "-platform_version", "macos", "11", "11", "-dylib", "-undefined", "dynamic_lookup"];
}

/** None for a file that is no object. i386pep is 64-bit Windows, which distributions build into ld for UEFI. */
function linkCommand(path: string): string[] {
  const bytes = readFileSync(path);
  if (bytes.toString("latin1", 1, 4) === "ELF" && bytes[ELF_TYPE_AT] === ELF_RELOCATABLE) {
    return ["cc", "-nostdlib", "-static", `-Wl,${WITHOUT_OTHERS.join()}`, "-Xlinker"];
  }
  if (bytes.readUInt16LE(0) === COFF_X86_64) return ["ld", "-m", "i386pep", ...WITHOUT_OTHERS];
  return bytes.readUInt32LE(0) === MACHO_64 && bytes[MACHO_TYPE_AT] === MACHO_OBJECT ? machoLinker(path) : [];
}

/** The file itself, unless it is an object. Then a linked file with its code is written to `spare`. */
export async function linkedFile(path: string, spare: string): Promise<string> {
  const [tool, ...flags] = linkCommand(path);
  if (tool === undefined) return path;
  const result = await runTool(tool, [...flags, resolve(path), "-o", spare], dirname(spare));
  if (!result.succeeded) throw new Failure("rejected", `${tool} cannot link the object:\n${result.output}`);
  return spare;
}
