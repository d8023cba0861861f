/** Libraries in C that keep their products in static functions. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crateFolder } from "../crates.js";
import type { Operation, Row } from "../fields.js";
import { productMacro } from "../libraries.js";
import { ToolError } from "../tools.js";
import { underEachCompiler } from "./compilers.js";
import type { Peer } from "./peer.js";

const kind = "hand-written";
const short = (op: Operation) => (op === "mul" ? "mul" : "sqr");

function libsecp256k1(op: Operation): Peer[] {
  return underEachCompiler({ name: "libsecp256k1", kind }, () => ({
    options: ["-I", join(crateFolder("secp256k1-sys"), "depend/secp256k1/src")],
    prelude: `#include "int128_impl.h"
      #include "field_5x52_int128_impl.h"
      ${productMacro(op, `rustsecp256k1_v0_14_fe_${short(op)}_inner`)}`,
  }));
}

function vale(op: Operation): Peer[] {
  return underEachCompiler({ name: "HACL* with Vale", kind }, () => ({
    options: ["-I", join(crateFolder("hacl-sys"), ".c/vale/src")],
    prelude: `#include "curve25519-inline.h"
      static uint64_t wide_product[8];
      ${productMacro(op, `f${short(op)}`, ["wide_product"])}`,
  }));
}

/** The rest of the file needs all of OpenSSL's configured headers. */
function staticFunctions(path: string, names: readonly string[]): string[] {
  const text = readFileSync(path, "utf8");
  return names.map((name) => {
    const found = new RegExp(`^static void ${name}\\(.*?^}`, "ms").exec(text);
    if (!found) throw new ToolError(`${path} does not define ${name}`);
    return found[0];
  });
}

const FELEM_ADDITIONS = `#define OWN_ADDITIONS
#define shared_add(z, x, y) (felem_assign(z, x), felem_sum(z, y))
#define shared_sub(z, x, y) (felem_assign(z, x), felem_diff(z, y))`;

/** What OpenSSL runs when it is configured with enable-ec_nistp_64_gcc_128, as Debian's is. */
function opensslP224(op: Operation): Peer[] {
  const differs = "works on four limbs of 56 bits";
  return underEachCompiler({ name: "OpenSSL's C", kind, differs, representation: { limbBits: 56 } }, () => {
    const path = join(crateFolder("openssl-src"), "openssl/crypto/ec/ecp_nistp224.c");
    const types = "typedef uint64_t limb, felem[4];\ntypedef unsigned __int128 widelimb, widefelem[7];";
    const functions = staticFunctions(path, [
      `felem_${op}`,
      "felem_reduce",
      `felem_${op}_reduce`,
      "felem_assign",
      "felem_sum",
      "felem_diff",
    ]);
    return { prelude: [types, ...functions, FELEM_ADDITIONS, productMacro(op, `felem_${op}_reduce`)].join("\n") };
  });
}

const byField: Readonly<Record<string, (op: Operation) => Peer[]>> = {
  "secp256k1-dettman": libsecp256k1,
  "curve25519-4x64": vale,
  p224: opensslP224,
};

export const inlinedPeers = ({ bench, op }: Row): Peer[] => byField[bench.name]?.(op) ?? [];
