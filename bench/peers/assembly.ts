/** Assembly that other projects ship, called directly from C. */

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { initializer, literal } from "../../emitter/c/constants.js";
import { cached, sourceFile } from "../cache.js";
import { crateFolder } from "../crates.js";
import type { HandWritten, Row } from "../fields.js";
import { entryCall, entryObject, type Product, underBothCompilers } from "../libraries.js";
import { runProgram } from "../tools.js";
import { type Peer, plainWords } from "./peer.js";

/** -1/p modulo 2^64, by Newton's method. */
function montgomeryFactor(p: bigint): bigint {
  let inverse = 1n;
  for (let step = 0; step < 6; step++) inverse = BigInt.asUintN(64, inverse * (2n - p * inverse));
  return BigInt.asUintN(64, -inverse);
}

/** What one of OpenSSL's Perl scripts writes. It asks the assembler in CC which instructions it may use. */
function opensslAssembly(script: string): string {
  const path = join(crateFolder("openssl-src"), "openssl/crypto/ec/asm", script);
  return cached([path], "S", (output) => {
    // The script takes the kind of its output from the name.
    runProgram("perl", [path, "elf", `${output}.s`], "", undefined, { CC: "gcc" });
    renameSync(`${output}.s`, output);
  });
}

/** BMI2 and ADX in OpenSSL's record of CPUID. The benchmark runs on no CPU without them. */
const OPENSSL_FEATURES =
  '__attribute__((visibility("hidden"))) unsigned OPENSSL_ia32cap_P[10] = {0, 0, 1 << 8 | 1 << 19};';

async function productOf(code: HandWritten, symbol: string, { op, field }: Row): Promise<Product> {
  const assembled = async (path: string, includeFolders: readonly string[] = []) => [
    await entryObject({ path, content: readFileSync(path), includeFolders }, symbol),
  ];
  const prelude = entryCall(op, symbol.includes("ord_sqr") ? [["uint64_t", "1"]] : []);
  switch (code.by) {
    case "s2n-bignum": {
      const crate = crateFolder("aws-lc-sys");
      const s2n = join(crate, "aws-lc/third_party/s2n-bignum/s2n-bignum-imported");
      const includes = [join(s2n, "include"), join(crate, "aws-lc/include"), join(crate, "generated-include")];
      return { prelude, objects: await assembled(join(s2n, "x86_att", code.folder, `${symbol}.S`), includes) };
    }
    case "nistz256":
    case "BoringSSL": {
      const root = join(crateFolder("boring-sys"), "deps/boringssl");
      const file = code.by === "nistz256" ? "gen/bcm/p256-x86_64-asm-linux.S" : `third_party/fiat/asm/${symbol}.S`;
      return { prelude, objects: await assembled(join(root, file), [join(root, "include")]) };
    }
    case "OpenSSL": {
      const file = opensslAssembly(symbol.startsWith("x25519") ? "x25519-x86_64.pl" : "ecp_nistz256-x86_64.pl");
      return { prelude: `${OPENSSL_FEATURES}\n${prelude}`, objects: await assembled(file) };
    }
    case "blst": {
      const words = field.weights.map((weight) => BigInt.asUintN(64, field.modulus / weight));
      const call = entryCall(op, [
        ["const uint64_t *", "modulus"],
        ["uint64_t", literal("uint64_t", montgomeryFactor(field.modulus))],
      ]);
      // Without the preprocessor, which the name .S asks for, fences meant for SGX enclaves stay in and halve the speed.
      const file = join(crateFolder("blst"), "blst/build/elf", `mulx_mont_${code.bits}-x86_64.s`);
      const objects = await assembled(sourceFile(readFileSync(file, "latin1"), "S"));
      return { prelude: `static const uint64_t modulus[] = ${initializer("uint64_t", words)};\n${call}`, objects };
    }
  }
}

function difference(code: HandWritten, { op, field }: Row): string | undefined {
  switch (code.by) {
    case "s2n-bignum":
      if (code.plainWords) return "works on full words, below p";
      return field.strategy === "saturated" ? "returns a value below p" : undefined;
    case "nistz256":
      return code.symbols[op].includes("ord_sqr") ? "takes a count of squarings" : undefined;
    case "OpenSSL":
      if (field.strategy === "unsaturated") return "states no bounds on its limbs";
      return field.strategy === "montgomery" ? "tests for ADX on each call" : undefined;
    case "blst":
      return "takes the modulus as an argument";
    case "BoringSSL":
      return undefined;
  }
}

export function assemblyPeers(row: Row): Peer[] {
  // s2n-bignum has each function twice, with and without ADX.
  return row.bench.handWritten.flatMap((code) =>
    (code.by === "s2n-bignum" ? ["", "_alt"] : [""]).map(
      (suffix): Peer => ({
        name: suffix ? `${code.by} alt` : code.by,
        kind: code.by === "BoringSSL" ? "derived" : "hand-written",
        differs: difference(code, row),
        representation: code.by === "s2n-bignum" && code.plainWords ? plainWords : undefined,
        build: async (setting) =>
          underBothCompilers(setting, await productOf(code, code.symbols[row.op] + suffix, row)),
      }),
    ),
  );
}
