/** Other people's source code, by name and version from cargo's registry. None of it is committed. */

import { copyFileSync, cpSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { readText } from "../system/files.js";
import { cached, toolchain } from "./cache.js";
import { buildFolder, runProgram, ToolError } from "./tools.js";

const versions = {
  "ark-algebra-test-templates": "0.6.0",
  "ark-bls12-381": "0.6.0",
  "ark-bn254": "0.6.0",
  "ark-ec": "0.6.0",
  "ark-ff": "0.6.0",
  "ark-poly": "0.6.0",
  "ark-serialize": "0.6.0",
  "ark-std": "0.6.0",
  "aws-lc-sys": "0.48.0",
  blst: "0.3.17",
  "boring-sys": "5.4.0",
  crrl: "0.9.0",
  "curve25519-dalek": "5.1.1",
  "ed25519-dalek": "3.0.0",
  "ff-group-tests": "0.13.2",
  "fiat-crypto": "0.3.0",
  graviola: "0.4.6",
  "hacl-sys": "0.0.3-pre.1",
  halo2curves: "0.10.0",
  "libjade-sys": "0.0.2-pre.2",
  "libsodium-sys-stable": "1.24.3",
  mcl_rust: "1.2.0",
  "openssl-src": "400.1.1+4.1.1",
  "p3-baby-bear": "0.9.0-rc.2",
  "p3-dft": "0.9.0-rc.2",
  "p3-field": "0.9.0-rc.2",
  "p3-goldilocks": "0.9.0-rc.2",
  "p3-koala-bear": "0.9.0-rc.2",
  "p3-mersenne-31": "0.9.0-rc.2",
  "p3-monty-31": "0.9.0-rc.2",
  ring: "0.17.14",
  "secp256k1-sys": "0.14.1",
  subtle: "2.6.1",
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

export interface RustLibrary {
  /** Of the package, in lower case. */
  readonly name: string;
  /** The text of lib.rs. */
  readonly source: string;
  /** The features of each dependency, beside its default ones. */
  readonly crates: Readonly<Partial<Record<Crate, readonly string[]>>>;
  /** The package's own, for macros that test a feature where they are expanded. */
  readonly features?: readonly string[];
  /** More options for rustc, for every crate. */
  readonly flags?: string;
}

/** A line of a manifest's dependencies, with those features beside the default ones. */
export const dependencyLine = (crate: Crate, features: readonly string[] = []): string =>
  `${crate} = { version = "=${versions[crate]}", features = ${JSON.stringify(features)} }`;

/** cargo builds again whatever has a new date. */
export function writeChanged(path: string, text: string): void {
  if (readText(path) !== text) writeFileSync(path, text);
}

export const RELEASE_PROFILE = '[profile.release]\nlto = true\ncodegen-units = 1\npanic = "abort"';

/** A shared object, built as a user who wants speed builds a program: for this CPU, and optimised across crates. */
export function rustLibrary({ name, source, crates, features = [], flags }: RustLibrary): string {
  const dependencies = (Object.keys(crates) as Crate[]).map((crate) => dependencyLine(crate, crates[crate]));
  const manifest = [
    `[package]\nname = "${name}"\nedition = "2021"`,
    '[lib]\npath = "lib.rs"\ncrate-type = ["cdylib"]',
    ["[dependencies]", ...dependencies].join("\n"),
    RELEASE_PROFILE,
    `[features]\ndefault = ${JSON.stringify(features)}${features.map((feature) => `\n${feature} = []`).join("")}`,
    "[workspace]\n",
  ].join("\n\n");
  return cached([toolchain("rustc"), manifest, source, ...(flags ? [flags] : [])], "so", (output) => {
    const [folder, target] = [buildFolder("crates", "packages", name), buildFolder("crates", "target")];
    writeFileSync(join(folder, "Cargo.toml"), manifest);
    writeFileSync(join(folder, "lib.rs"), source);
    const native = { RUSTFLAGS: `-Ctarget-cpu=native -Dwarnings ${flags ?? ""}` };
    runProgram("cargo", ["build", "--quiet", "--release", "--target-dir", target], "", folder, native);
    copyFileSync(join(target, "release", `lib${name.replaceAll("-", "_")}.so`), output);
  });
}
