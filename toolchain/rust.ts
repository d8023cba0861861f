/** Runs rustc on a crate that has no dependencies, as cargo would. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../system/failure.js";
import { withTemporaryFolder } from "./assemble.js";
import { runTool, type ToolResult } from "./tool.js";

/** A fused kernel of hundreds of products is one long function, and the standard library has debug information. */
const LIMITS = { cpuSeconds: 600, wallSeconds: 3600, memoryBytes: 16 * 2 ** 30, fileBytes: 2 ** 30 };

/** `folder` takes its temporary files. */
export function rustc(folder: string, name: string, args: readonly string[]): Promise<ToolResult> {
  return runTool("rustc", ["--edition=2021", `--crate-name=${name}`, "--cap-lints=allow", ...args], folder, LIMITS);
}

/** Stops at a compiler that is missing, or is older than that release. */
export async function requireRust(least: string): Promise<void> {
  const advice = `a crate needs Rust ${least} or later, as rustup installs it`;
  const { output } = await withTemporaryFolder((folder) => runTool("rustc", ["--version"], folder, LIMITS)).catch(
    () => {
      throw new Failure("machine", `rustc is not installed; ${advice}`);
    },
  );
  const [, found] = /^rustc (\d+\.\d+)/m.exec(output) ?? [];
  if (found === undefined) throw new Failure("machine", `rustc does not run; ${advice}\n${output}`);
  if (found.localeCompare(least, "en", { numeric: true }) < 0) {
    throw new Failure("machine", `rustc is release ${found}; ${advice}`);
  }
}

/** The object of the library whose root is among those files. It has all the crate's assembly. */
export function crateObject(name: string, root: string, files: ReadonlyMap<string, string | Buffer>): Promise<Buffer> {
  return withTemporaryFolder(async (folder) => {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const object = join(folder, "crate.o");
    const result = await rustc(folder, name, ["--crate-type=lib", `--emit=obj=${object}`, join(folder, root)]);
    if (result.succeeded) return readFileSync(object);
    const messages = result.output.replaceAll(`${folder}/`, "").split("\n").slice(0, 12).join("\n");
    throw new Failure(
      "rejected",
      `rustc ${result.exceeded ? `${result.exceeded} on` : "rejects"} the crate:\n${messages}`,
    );
  });
}
