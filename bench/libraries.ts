/** Each contestant is built into a shared object of its own, which exports it under one name. */

import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hostCpu } from "../optimizer/index.js";
import { type Source, withObject } from "../toolchain/assemble.js";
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

/** Builds only what no earlier run has built from the same recipe. A build that is cut short does not count. */
async function cached(recipe: readonly string[], build: (output: string) => unknown): Promise<string> {
  const library = pathFor(recipe, "so");
  if (existsSync(library)) return library;
  const partial = `${library}.${process.pid}`;
  await build(partial);
  renameSync(partial, library);
  return library;
}

const versions = new Map<string, string>();

/** What a compiler's output for the native CPU depends on, apart from its arguments. */
function toolchain(compiler: string): string {
  const version = versions.get(compiler) ?? `${runProgram(compiler, ["--version"])} ${hostCpu().model}`;
  versions.set(compiler, version);
  return version;
}

/** Calls within the object are direct, as they would be in a program. `inputs` are files that may change. */
export function compileLibrary(compiler: string, args: readonly string[], inputs: readonly string[] = []) {
  const options = ["-shared", "-fPIC", "-Wl,-Bsymbolic,-z,noexecstack,-z,defs", ...args];
  const recipe = [toolchain(compiler), ...options, ...inputs.map((path) => readFileSync(path, "latin1"))];
  return cached(recipe, (output) => runProgram(compiler, [...options, "-o", output]));
}

/** The linker option that makes the entry another name for `symbol`, an identifier, so that no jump is added. */
export function exportedAsEntry(symbol: string): string {
  return `-Wl,--undefined=${symbol},--defsym=${ENTRY}=${symbol}`;
}

export function compileRust(text: string): Promise<string> {
  const options = ["--edition=2021", "--crate-type=cdylib", "--crate-name=contestant", "--cap-lints=allow"];
  const codegen = ["opt-level=3", "target-cpu=native", "panic=abort", "codegen-units=1", "strip=symbols"];
  const args = [...options, ...codegen.map((option) => `-C${option}`), sourceFile(text, "rs")];
  return cached([toolchain("rustc"), ...args], (output) => runProgram("rustc", [...args, "-o", output]));
}

/** From NASM or GNU assembly. The symbol may be hidden, and so would be an alias: the entry is added to the object. */
export function assembleLibrary(source: Source & { readonly path: string }, symbol: string): Promise<string> {
  const link = async (object: string, output: string) => {
    const symbols = runProgram("objdump", ["--syms", object]);
    const found = new RegExp(`^([0-9a-f]+) .{7} (\\.\\S+)\\t.* ${symbol}$`, "m").exec(symbols);
    if (!found) throw new ToolError(`${source.path} does not define ${symbol}`);
    runProgram("objcopy", [`--add-symbol=${ENTRY}=${found[2]}:0x${found[1]},global,function`, object]);
    runProgram("cc", ["-shared", "-Wl,-Bsymbolic,-z,noexecstack", object, "-o", output]);
  };
  const text = source.content.toString("latin1");
  // A crate never changes, but what a file from elsewhere includes may have.
  const unknown = source.includeFolders === undefined && /^\s*[#%.]\s*inc(lude|bin)/im.test(text) ? randomUUID() : "";
  return cached([source.path, text, symbol, unknown], (output) => withObject(source, ({ path }) => link(path, output)));
}
