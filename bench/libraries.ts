/** An entrant that C can call is linked with the callers and their additions, into a shared object of its own. */

import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Source, withObject } from "../toolchain/assemble.js";
import { cached, cachePath, sourceFile, toolchain } from "./cache.js";
import { type Build, callerCompilers, callers } from "./callers/loops.js";
import type { Layout } from "./callers/operands.js";
import type { Operation } from "./fields.js";
import { projectRoot, runProgram, ToolError } from "./tools.js";

/** What `entryObject` calls the function. */
export const ENTRY = "contestant";

/** What an entrant's callers are built for. */
export interface Setting {
  readonly op: Operation;
  readonly layout: Layout;
  /** An object that defines shared_add and shared_sub for the layout. */
  readonly additions: string;
}

export const callerSource = (extension: string): string =>
  readFileSync(join(projectRoot, "bench", "callers", `callers.${extension}`), "utf8");

/** `inputs` are files that may change. */
export function compiledObject(compiler: string, args: readonly string[], inputs: readonly string[] = []): string {
  const options = ["-c", "-fPIC", ...args];
  const recipe = [toolchain(compiler), ...options, ...inputs.map((path) => readFileSync(path, "latin1"))];
  return cached(recipe, "o", (output) => runProgram(compiler, [...options, "-o", output]));
}

/** Calls within it are direct, as they would be in a program. The objects, shared ones too, are from the cache. */
export function linked(objects: readonly string[], linker = "cc"): string {
  const files = objects.map((path) => (path.endsWith(".so") ? `-l:${basename(path)}` : path));
  const args = ["-shared", "-Wl,-Bsymbolic,-z,noexecstack,-z,defs,-rpath,$ORIGIN", "-L", dirname(objects[0]), ...files];
  return cached(args, "so", (output) => runProgram(linker, [...args, "-o", output]));
}

/** NASM or GNU assembly, in which `symbol`, an identifier, gets the second name ENTRY. So no jump is added. */
export async function entryObject(source: Source & { readonly path: string }, symbol: string): Promise<string> {
  const text = source.content.toString("latin1");
  // A crate never changes, but what a file from elsewhere includes may have.
  const unknown = source.includeFolders === undefined && /^\s*[#%.]\s*inc(lude|bin)/im.test(text) ? randomUUID() : "";
  const recipe = [source.path, text, symbol, unknown];
  if (existsSync(cachePath(recipe, "o"))) return cachePath(recipe, "o");
  return withObject(source, async ({ path }) => {
    const symbols = runProgram("objdump", ["--syms", path]);
    const found = new RegExp(`^([0-9a-f]+) .{7} (\\.\\S+)\\t.* ${symbol}$`, "m").exec(symbols);
    if (!found) throw new ToolError(`${source.path} does not define ${symbol}`);
    return cached(recipe, "o", (output) => {
      copyFileSync(path, output);
      runProgram("objcopy", [`--add-symbol=${ENTRY}=${found[2]}:0x${found[1]},global,function`, output]);
    });
  });
}

/** An argument that follows the operands: its type and its value. */
export type Extra = readonly [type: string, value: string];

/** The factors that a function of the operation takes, of the parameters of PRODUCT. */
export const factorsOf = (op: Operation): string[] => (op === "mul" ? ["x", "y"] : ["x"]);

export function productMacro(op: Operation, name: string, extras: readonly string[] = []): string {
  return `#define PRODUCT(z, x, y) ${name}(${["z", ...factorsOf(op), ...extras].join(", ")})`;
}

/** C that makes PRODUCT a direct call of ENTRY. */
export function entryCall(op: Operation, extras: readonly Extra[] = []): string {
  const types = ["uint64_t *", ...factorsOf(op).map(() => "const uint64_t *"), ...extras.map(([type]) => type)];
  const macro = productMacro(
    op,
    ENTRY,
    extras.map(([, value]) => value),
  );
  return `__attribute__((visibility("hidden"))) void ${ENTRY}(${types.join(", ")});\n${macro}`;
}

export interface Product {
  /** C that defines PRODUCT. */
  readonly prelude: string;
  readonly objects?: readonly string[];
  readonly options?: readonly string[];
  /** Files that the prelude includes, if they may change. */
  readonly inputs?: readonly string[];
}

/** Entrants with one prelude and layout get the very same callers. */
export function callersLibrary(compiler: string, { op, layout, additions }: Setting, product: Product): string {
  const { prelude, objects = [], options = ["-O2", "-Wall", "-Wextra", "-Werror"], inputs } = product;
  const macros = [`#define LIMBS ${layout.field.limbs}`, `#define SQUARE ${Number(op === "square")}`];
  const source = sourceFile(["#include <stdint.h>", prelude, ...macros, callerSource("c")].join("\n"), "c");
  return linked([compiledObject(compiler, [...options, source], inputs), additions, ...objects]);
}

/** The callers as gcc and as clang write them at -O2. */
export function underBothCompilers(setting: Setting, product: Product, some: Build["callers"] = callers): Build[] {
  return callerCompilers.map((compiler) => ({
    library: callersLibrary(compiler, setting, product),
    prefix: "",
    callers: some,
    compiler,
  }));
}
