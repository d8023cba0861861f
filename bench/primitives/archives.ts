/** The peers in C, each built from its crate by its own build system, for this CPU, and kept under build/peers. */

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { hostCpu } from "../../optimizer/index.js";
import { type Crate, crateFolder } from "../crates.js";
import { buildFolder, runProgram } from "../tools.js";

export interface Archive {
  /** The path of the static library. */
  readonly file: string;
  readonly includeFolders: readonly string[];
}

interface Recipe {
  readonly crate: Crate;
  /** Programs with their arguments, run in an empty folder, or in what an interrupted build left. */
  steps(crateFolder: string): readonly (readonly string[])[];
  /** Relative to that folder, as are the others. */
  readonly file: string;
  includeFolders(crateFolder: string): readonly string[];
}

const archive = (recipe: Recipe) => (): Archive => {
  const source = crateFolder(recipe.crate);
  // A virtual machine may give one name to several generations of a CPU.
  const cpu = `${hostCpu().model} ${hostCpu().microarchitecture}`.replace(/\W+/g, "-");
  const folder = buildFolder("peers", cpu, basename(source));
  const file = join(folder, recipe.file);
  if (!existsSync(file)) for (const [program, ...args] of recipe.steps(source)) runProgram(program, args, "", folder);
  return { file, includeFolders: recipe.includeFolders(source).map((include) => resolve(folder, include)) };
};

export const awsLcArchive = archive({
  crate: "aws-lc-sys",
  steps: (crate) => [
    [
      ...["cmake", join(crate, "aws-lc"), "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_C_FLAGS=-march=native -fPIC"],
      ...["BUILD_TESTING", "BUILD_LIBSSL", "BUILD_TOOL"].map((part) => `-D${part}=OFF`),
      ...["GO", "PERL"].map((tool) => `-DDISABLE_${tool}=ON`),
    ],
    ["cmake", "--build", ".", "--target", "crypto"],
  ],
  file: "crypto/libcrypto.a",
  includeFolders: (crate) => ["symbol_prefix_include", "include", join(crate, "aws-lc", "include")],
});

/** Parts that no race calls, and that would only add to the time of the build. */
const WITHOUT_IN_OPENSSL = `apps argon2 aria bf blake2 camellia cast cmp cms ct des dh docs dsa ec2m legacy lms ml-dsa
  ml-kem module ocsp quic shared slh-dsa sm2 sm3 sm4 sock srp tests ts`.split(/\s+/);

export const opensslArchive = archive({
  crate: "openssl-src",
  steps: (crate) => [
    [
      ...["perl", join(crate, "openssl", "Configure"), "linux-x86_64", "-march=native"],
      ...WITHOUT_IN_OPENSSL.map((part) => `no-${part}`),
    ],
    ["make", "build_generated"],
    ["make", "libcrypto.a"],
  ],
  file: "libcrypto.a",
  includeFolders: (crate) => ["include", join(crate, "openssl", "include")],
});

export const libsodiumArchive = archive({
  crate: "libsodium-sys-stable",
  steps: (crate) => [
    ["tar", "--extract", "--strip-components=1", "--file", join(crate, "LATEST.tar.gz")],
    ["./configure", "--enable-opt", "--enable-minimal", "--disable-shared", "--disable-pie", "--with-pic"],
    ["make", "-C", "src"],
  ],
  file: "src/libsodium/.libs/libsodium.a",
  includeFolders: () => ["src/libsodium/include"],
});
