/** The other libraries, each under a source file in which WITH_NAME picks its calls. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { crateFolder } from "../crates.js";
import { buildFolder } from "../tools.js";
import { type Entrant, sharedLibrary } from "./contest.js";

const including = (root: string, ...folders: string[]) => folders.flatMap((folder) => ["-I", join(root, folder)]);

/** The system's static library. */
export function openssl(source: string): Entrant {
  const linking = ["-l:libcrypto.a", "-ldl", "-pthread"];
  return { name: "OpenSSL", build: () => sharedLibrary("cc", ["-DWITH_OPENSSL", source, ...linking]) };
}

export function libsodium(source: string): Entrant {
  return { name: "libsodium", build: () => sharedLibrary("cc", ["-DWITH_LIBSODIUM", source, "-lsodium"]) };
}

/** `files` are under x86_att/. */
export function s2nBignum(source: string, files: readonly string[]): Entrant {
  const build = () => {
    const crate = crateFolder("aws-lc-sys");
    const s2n = "aws-lc/third_party/s2n-bignum/s2n-bignum-imported";
    const includes = including(crate, `${s2n}/include`, "aws-lc/include", "generated-include");
    const assembly = files.map((file) => join(crate, s2n, "x86_att", file));
    return sharedLibrary("cc", ["-DWITH_S2N_BIGNUM", ...includes, source, ...assembly]);
  };
  return { name: "s2n-bignum", build };
}

/** `files` are under src/. Vale's code is inlined, which is the fastest way to build it. */
export function hacl(source: string, files: readonly string[]): Entrant {
  const build = () => {
    const root = join(crateFolder("hacl-sys"), ".c");
    const settings = buildFolder("bench", "primitives", "hacl");
    writeFileSync(join(settings, "config.h"), "");
    const features = ["VALE", "INLINE_ASM", "INTRINSICS", "UINT128"].map((name) => `-DHACL_CAN_COMPILE_${name}=1`);
    const includes = including(root, "include", "karamel/include", "karamel/krmllib/dist/minimal", "vale/include");
    const sources = files.map((file) => join(root, "src", file));
    const options = ["-O3", "-march=native", "-DWITH_HACL", ...features, ...includes, "-I", settings];
    return sharedLibrary("cc", [...options, source, ...sources]);
  };
  return { name: "HACL*", build };
}

/** Only `files` and its CPU detection are compiled; the linker drops what would need the rest of the library. */
function boringssl(source: string, compiler: "gcc" | "clang", files: readonly string[]): Entrant {
  const build = () => {
    const root = join(crateFolder("boring-sys"), "deps", "boringssl");
    const support = ["crypto", "cpu_intel", "mem", "thread_pthread"].map((name) => `crypto/${name}.cc`);
    const paths = [...support, ...files].map((file) => join(root, file));
    const pruning = ["-fvisibility=hidden", "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"];
    const options = ["-O3", "-std=gnu++17", "-fno-exceptions", "-w", "-DNDEBUG", "-DBORINGSSL_IMPLEMENTATION"];
    const assembly = paths.filter((path) => path.endsWith(".S"));
    const code = ["-x", "c++", source, ...paths.filter((path) => !assembly.includes(path))];
    const args = [...options, "-DWITH_BORINGSSL", ...pruning, ...including(root, "include"), ...assembly, ...code];
    return sharedLibrary(compiler, [...args, "-pthread"]);
  };
  return { name: `BoringSSL (${compiler})`, build };
}

/** Its X25519 and Ed25519, as each compiler builds them. */
export const boringsslCurve25519 = (source: string): Entrant[] =>
  (["gcc", "clang"] as const).map((compiler) =>
    boringssl(source, compiler, [
      ...["curve25519/curve25519.cc", "curve25519/curve25519_64_adx.cc"].map((file) => `crypto/${file}`),
      ...["crypto/sha/sha512.cc", "crypto/fipsmodule/sha/sha512.cc.inc", "gen/bcm/sha512-x86_64-linux.S"],
      ...["mul", "square"].map((op) => `third_party/fiat/asm/fiat_curve25519_adx_${op}.S`),
    ]),
  );
