/** Each contestant is built into a shared object of its own, which exports it under one name. */

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Source, withObject } from "../cli/assemble.js";
import { buildFolder, runProgram, ToolError } from "./tools.js";

export const ENTRY = "contestant";

/** A path in the benchmark's folder that depends only on what the file is made from. */
function pathFor(recipe: readonly string[], extension: string): string {
  const hash = createHash("sha256").update(JSON.stringify(recipe)).digest("hex").slice(0, 16);
  return join(buildFolder("bench", "libraries"), `${hash}.${extension}`);
}

export function sourceFile(text: string, extension: string): string {
  const path = pathFor([text], extension);
  writeFileSync(path, text);
  return path;
}

/** Calls within the object are direct, as they would be in a program. */
export function compileLibrary(compiler: string, args: readonly string[]): string {
  const library = pathFor([compiler, ...args], "so");
  runProgram(compiler, ["-shared", "-fPIC", "-Wl,-Bsymbolic,-z,noexecstack,-z,defs", ...args, "-o", library]);
  return library;
}

/** The linker option that makes the entry another name for `symbol`, an identifier, so that no jump is added. */
export function exportedAsEntry(symbol: string): string {
  return `-Wl,--undefined=${symbol},--defsym=${ENTRY}=${symbol}`;
}

export function compileRust(text: string): string {
  const library = pathFor([text], "so");
  const options = ["--edition=2021", "--crate-type=cdylib", "--crate-name=contestant", "--cap-lints=allow"];
  const codegen = ["opt-level=3", "target-cpu=native", "panic=abort", "codegen-units=1", "strip=symbols"];
  runProgram("rustc", [...options, ...codegen.map((option) => `-C${option}`), sourceFile(text, "rs"), "-o", library]);
  return library;
}

/** From NASM or GNU assembly. The symbol may be hidden, and so would be an alias: the entry is added to the object. */
export function assembleLibrary(source: Source & { readonly path: string }, symbol: string): Promise<string> {
  return withObject(source, async (object) => {
    const symbols = runProgram("objdump", ["--syms", object.path]);
    const found = new RegExp(`^([0-9a-f]+) .{7} (\\.\\S+)\\t.* ${symbol}$`, "m").exec(symbols);
    if (!found) throw new ToolError(`${source.path} does not define ${symbol}`);
    runProgram("objcopy", [`--add-symbol=${ENTRY}=${found[2]}:0x${found[1]},global,function`, object.path]);
    const library = pathFor([source.path, symbol], "so");
    runProgram("cc", ["-shared", "-Wl,-Bsymbolic,-z,noexecstack", object.path, "-o", library]);
    return library;
  });
}
