/** The compiler that `make build/rust-cross/bin/rustc` installs. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildFolder, projectRoot } from "../../bench/tools.js";
import { outputOf } from "../scratch.js";

const CROSS = join(projectRoot, "build/rust-cross");

export const rustc = (args: readonly string[], options = {}) =>
  outputOf(join(CROSS, "bin/rustc"), ["--cap-lints=allow", "-Cpanic=abort", ...args], {
    timeout: 1_800_000,
    ...options,
  });

/** For a target whose standard library no registry has: `core` from its source, with gcc's library for the builtins. */
export function withOwnCore(target: string): string[] {
  const root = buildFolder("rust", "sysroot", outputOf(join(CROSS, "bin/rustc"), ["-V"]).split(" ")[1]);
  const libraries = join(root, "lib/rustlib", target, "lib");
  const options = [`--target=${target}`, `--sysroot=${root}`];
  if (existsSync(join(libraries, "libcompiler_builtins.rlib"))) return options;
  const common = [...options, "--edition=2024", "--crate-type=rlib", `--out-dir=${libraries}`];
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1" };
  rustc([...common, "--crate-name=core", join(CROSS, "lib/rustlib/src/rust/library/core/src/lib.rs")], { env });
  const input = "#![feature(compiler_builtins)] #![compiler_builtins] #![no_std]";
  rustc([...common, "--crate-name=compiler_builtins", "-"], { env, input });
  return options;
}
