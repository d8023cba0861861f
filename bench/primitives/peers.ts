/** The libraries that C calls, each under a source file in which WITH_NAME picks its calls. */

import { join } from "node:path";
import { crateFolder } from "../crates.js";
import { type Archive, awsLcArchive, libsodiumArchive, opensslArchive } from "./archives.js";
import { type Entrant, sharedLibrary } from "./contest.js";

/** Linked statically with its symbols hidden, so that no call goes through a table and no two libraries clash. */
const linked =
  (name: string, variant: string | undefined, macro: string, archive: () => Archive) =>
  (source: string): Entrant => ({
    name,
    variant,
    build() {
      const { file, includeFolders } = archive();
      const includes = includeFolders.flatMap((folder) => ["-I", folder]);
      return sharedLibrary([`-D${macro}`, ...includes, source, file, "-Wl,--exclude-libs,ALL", "-pthread"]);
    },
  });

export const awsLc = linked("AWS-LC", undefined, "WITH_AWS_LC", awsLcArchive);
export const openssl = linked("OpenSSL", undefined, "WITH_OPENSSL", opensslArchive);
export const opensslCore = linked("OpenSSL", "below EVP", "WITH_OPENSSL_CORE", opensslArchive);
export const libsodium = linked("libsodium", undefined, "WITH_LIBSODIUM", libsodiumArchive);

/** Its users pick a variant themselves. In the source, JADE(before, after) puts the variant into a function's name. */
export function libjade(source: string, algorithm: string, variant: string): Entrant {
  const build = () => {
    const assembly = join(crateFolder("libjade-sys"), "jazz", `${algorithm}_${variant}.s`);
    return sharedLibrary(["-DWITH_LIBJADE", `-DJADE(before,after)=before##${variant}##after`, source, assembly]);
  };
  return { name: "libjade", variant, build };
}

/** `files` are under x86_att/. */
export function s2nBignum(source: string, files: readonly string[], ...options: string[]): Entrant {
  const build = () => {
    const crate = crateFolder("aws-lc-sys");
    const s2n = "aws-lc/third_party/s2n-bignum/s2n-bignum-imported";
    const folders = [`${s2n}/include`, "aws-lc/include", "generated-include"];
    const includes = folders.flatMap((folder) => ["-I", join(crate, folder)]);
    const assembly = files.map((file) => join(crate, s2n, "x86_att", file));
    return sharedLibrary(["-DWITH_S2N_BIGNUM", ...options, ...includes, source, ...assembly]);
  };
  return { name: "s2n-bignum", build };
}
