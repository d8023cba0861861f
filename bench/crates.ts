/** Other people's source code, by name and version from cargo's registry. None of it is committed. */

import { cpSync, existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildFolder, runProgram, ToolError } from "./tools.js";

const versions = {
  "aws-lc-sys": "0.48.0",
  blst: "0.3.17",
  "boring-sys": "5.4.0",
  "fiat-crypto": "0.3.0",
  "hacl-sys": "0.0.3-pre.1",
} as const;

export type Crate = keyof typeof versions;

const failures = new Map<Crate, unknown>();

/** `cargo info` (cargo 1.82 or later) unpacks the one crate into cargo's home, without its dependencies. */
function download(crate: Crate, target: string): void {
  const version = versions[crate];
  runProgram("cargo", ["info", `${crate}@${version}`], "", buildFolder("crates"));
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const unpacked = (existsSync(registries) ? readdirSync(registries) : [])
    .map((registry) => join(registries, registry, `${crate}-${version}`))
    .find((folder) => existsSync(folder));
  if (unpacked === undefined) throw new ToolError(`cargo left no copy of ${crate} ${version} in ${registries}`);
  const partial = `${target}.partial`;
  rmSync(partial, { recursive: true, force: true });
  cpSync(unpacked, partial, { recursive: true });
  renameSync(partial, target);
}

/** The crate's folder under build/crates, fetched on first use. A download that has failed is not tried again. */
export function crateFolder(crate: Crate): string {
  const folder = join(buildFolder("crates"), `${crate}-${versions[crate]}`);
  if (failures.has(crate)) throw failures.get(crate);
  try {
    if (!existsSync(folder)) download(crate, folder);
  } catch (error) {
    failures.set(crate, error);
    throw error;
  }
  return folder;
}
