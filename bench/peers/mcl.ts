/** mcl, which writes assembly for any modulus at run time, with two generators to choose from. */

import { join } from "node:path";
import { crateFolder } from "../crates.js";
import type { Row } from "../fields.js";
import { compiledObject, factorsOf, linked, productMacro, underBothCompilers } from "../libraries.js";
import { once, projectRoot } from "../tools.js";
import { type Peer, plainWords } from "./peer.js";

/** With the settings of its own CMakeLists.txt, but room for 512 bits and without multi-scalar multiplication. */
const library = once(() => {
  const root = join(crateFolder("mcl_rust"), "mcl");
  const macros = ["NDEBUG", "MCL_FP_BIT=512", "MCL_FR_BIT=256", "MCL_USE_LLVM=1", "MCL_MSM=0"].map(
    (name) => `-D${name}`,
  );
  const options = ["-O3", "-march=native", ...macros, "-isystem", join(root, "include")];
  const own = join(projectRoot, "bench/peers/mcl.cpp");
  const objects = [
    ...["fp.cpp", "asm/x86-64.S", "asm/bint-x64-amd64.S"].map((file) =>
      compiledObject("c++", [...options, join(root, "src", file)]),
    ),
    compiledObject("c++", [...options, "-Wall", "-Wextra", "-Werror", own], [own]),
  ];
  return linked(objects, "c++");
});

/** It keeps secp256k1's elements as they are, and all others in Montgomery form. */
export function mclPeers({ bench, op, field }: Row): Peer[] {
  const isPlain = bench.prime === "secp256k1";
  if (bench.strategy !== (isPlain ? "saturated" : "montgomery")) return [];
  const parameters = ["uint64_t *", ...factorsOf(op).map(() => "const uint64_t *")];
  const hasTwoGenerators = field.bits % 64 !== 0;
  return (hasTwoGenerators ? [0, 1] : [0]).map((withAdx) => {
    const prelude = `void *mcl_product(const char *modulus, int square, int with_adx);
      static void (*generated)(${parameters.join(", ")});
      static __attribute__((constructor)) void generate(void) {
        generated = mcl_product("${field.modulus}", ${Number(op === "square")}, ${withAdx});
      }
      ${productMacro(op, "generated")}`;
    return {
      name: withAdx ? "mcl, MCL_ADX=1" : "mcl",
      kind: "hand-written",
      ...(isPlain && { representation: plainWords, differs: "returns a value below p" }),
      build: async (setting) => underBothCompilers(setting, { prelude, objects: [library()] }),
    };
  });
}
