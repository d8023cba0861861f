/** Crates for tests, and programs over them. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mock } from "node:test";
import { fileURLToPath } from "node:url";
import type { FieldSource } from "../../emitter/language.js";
import { rust } from "../../project/languages/rust.js";
import { projectsAt } from "../../project/open.js";
import { printed } from "../../project/printing.js";
import { Snapshot } from "../../project/store/store.js";
import type { TextFile } from "../../system/files.js";
import { mainScript, outputOf } from "../scratch.js";

/** Two limbs of 64 bits, and three of 32, whose Montgomery factors differ. */
export const SMALL_PRIME = ["2^89 - 1", "--strategy", "montgomery"];

export const ownText = (name: string): string =>
  readFileSync(fileURLToPath(new URL(`../../../test/rust/${name}`, import.meta.url)), "utf8");

const LONG = { timeout: 1_800_000 };

export const succeeds = (...args: string[]): string => outputOf(process.execPath, [mainScript, ...args], LONG);

/** Gives the crate's folder. */
export function writeCrate(out: string, name: string, ...options: string[]): string {
  succeeds("lib", ...options, "--language", "rust", "--name", name, "--time", "0", "--out", out);
  return join(out, name);
}

/** What the first library of a project is printed from, and its files. */
export async function printedFrom(path: string): Promise<{ source: FieldSource; files: readonly TextFile[] }> {
  const [{ folder, parts }] = await projectsAt(path);
  const { recipe } = parts[0];
  const snapshot = new Snapshot(folder, recipe.jobs, [recipe]);
  const stored = new Map(recipe.jobs.map((job) => [job, snapshot.stored(job)]));
  const print = mock.method(rust, "print");
  await printed(recipe, (job) => stored.get(job), []).finally(() => print.mock.restore());
  const [call] = print.mock.calls;
  return { source: call.arguments[0], files: await call.result };
}

/** A package of one program. `rest` follows the head of its table of dependencies. */
export function writePackage(folder: string, main: string, rest: string): string {
  mkdirSync(join(folder, "src"), { recursive: true });
  const head = '[package]\nname = "user"\nedition = "2021"\n\n[workspace]\n\n[dependencies]';
  writeFileSync(join(folder, "Cargo.toml"), `${head}\n${rest}\n`);
  writeFileSync(join(folder, "src/main.rs"), main);
  return folder;
}

export const cargo = (folder: string, args: readonly string[], variables = {}): string =>
  outputOf("cargo", args, { ...LONG, cwd: folder, env: { ...process.env, ...variables } });

/** rustfmt is given every file, whatever target it is for. */
export function assertFormatted(crate: string): void {
  const files = readdirSync(crate, { recursive: true }).filter((path) => path.endsWith(".rs"));
  const { length } = outputOf("rustfmt", ["--edition=2021", "--check", "--files-with-diff", ...files], { cwd: crate });
  if (length > 0) throw new Error(`rustfmt would change ${crate}`);
}

/** With no feature, so that it needs no registry. */
export function assertNoLints(crate: string, out: string, ...settings: string[]): void {
  const options = ["--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", `--out-dir=${out}`];
  outputOf("clippy-driver", [...options, ...settings.map((each) => `--cfg=${each}`), join(crate, "src/lib.rs")]);
}
