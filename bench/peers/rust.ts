/** Peers in Rust. Each crate becomes one shared object, with the callers for all its fields. */

import { join } from "node:path";
import { parseField } from "../../fields/modulus.js";
import { callers } from "../callers/loops.js";
import { crateFolder, type RustLibrary, rustLibrary } from "../crates.js";
import { benchField, benchFields, type Operation, operations, type Row, symbolOf } from "../fields.js";
import { callerSource } from "../libraries.js";
import { once } from "../tools.js";
import { type Peer, plainWords } from "./peer.js";

export const rustCallers = (): string => `pub mod callers {\n${callerSource("rs")}}`;

export function rustExports(prefix: string, type: string, op: Operation): string {
  const parameters = `out: &mut callers::Outputs<${type}>, input: &callers::Operands<${type}>, passes: usize`;
  const exported = (name: string) =>
    `#[no_mangle] pub extern "C" fn ${prefix}${name}(${parameters}) {
      callers::${name}::<${type}, ${op === "square"}>(out, input, passes)
    }`;
  return [...callers, "traced"].map(exported).join("\n");
}

interface RustPeer extends Omit<RustLibrary, "source"> {
  /** What stands at the top of the source. */
  opening(): string;
  /** For each of the benchmark's fields that it has, items that define the type `Field`. */
  readonly fields: Readonly<Record<string, string>>;
  /** A square of `self`, and a statement that squares it in place. Other operations are operators. */
  readonly square: readonly [value: string, inPlace: string];
  /** Those in which it has full words, where we have not. */
  readonly onPlainWords?: readonly string[];
}

const modulusOf = (name: string): bigint => parseField(benchField(name).prime).modulus;
const montgomeryFields = benchFields.filter(({ strategy }) => strategy === "montgomery").map(({ name }) => name);
const each = (names: readonly string[], items: (modulus: bigint) => string) =>
  Object.fromEntries(names.map((name) => [name, items(modulusOf(name))]));
const named = (types: Record<string, string>) =>
  Object.fromEntries(Object.entries(types).map(([name, type]) => [name, `pub type Field = ${type};`]));

function wordsOf(modulus: bigint): bigint[] {
  return modulus === 0n ? [] : [BigInt.asUintN(64, modulus), ...wordsOf(modulus >> 64n)];
}

const arkworks: RustPeer = {
  name: "arkworks",
  crates: { "ark-ff": ["asm"], "ark-std": [] },
  // Without it, the derived code does not use the assembly.
  features: ["asm"],
  opening: () => "use ark_ff::Field as _;",
  // No product reads the generator.
  fields: each(
    montgomeryFields,
    (p) => `#[derive(ark_ff::MontConfig)] #[modulus = "${p}"] #[generator = "7"] pub struct Config;
      pub type Field = ark_ff::Fp<ark_ff::MontBackend<Config, ${wordsOf(p).length}>, ${wordsOf(p).length}>;`,
  ),
  square: ["self.square()", "ark_ff::Field::square_in_place(self)"],
};

const halo2curves: RustPeer = {
  name: "halo2curves",
  crates: { halo2curves: ["asm"] },
  opening: () => "",
  fields: named({
    p256: "halo2curves::secp256r1::Fp",
    "p256-scalar": "halo2curves::secp256r1::Fq",
    "secp256k1-montgomery": "halo2curves::secp256k1::Fp",
    bn254: "halo2curves::bn256::Fq",
    "bls12-381": "halo2curves::bls12381::Fq",
    "bls12-381-scalar": "halo2curves::bls12381::Fr",
  }),
  square: ["self.square()", "*self = self.square()"],
};

const crrl: RustPeer = {
  name: "crrl",
  crates: { crrl: [] },
  opening: () => "",
  fields: {
    ...each(
      montgomeryFields.filter((name) => wordsOf(modulusOf(name)).length === 4),
      (p) => `pub type Field = crrl::field::ModInt256<${wordsOf(p).join(", ")}>;`,
    ),
    ...named({
      p256: "crrl::field::GFp256",
      "curve25519-4x64": "crrl::field::GF25519",
      "secp256k1-4x64": "crrl::field::GFsecp256k1",
      p448: "crrl::field::GF448",
    }),
  },
  square: ["self.square()", "self.set_square()"],
  onPlainWords: ["p448"],
};

/** Its field is private, so the file is compiled by itself. Its vector code serves only whole points. */
const dalek: RustPeer = {
  name: "curve25519-dalek",
  crates: { subtle: [] },
  opening() {
    const path = join(crateFolder("curve25519-dalek"), "src/backend/serial/u64/field.rs");
    return `#[allow(warnings)] #[path = ${JSON.stringify(path)}] pub mod field;`;
  },
  fields: named({ "curve25519-5x51": "field::FieldElement51" }),
  square: ["self.square()", "*self = self.square()"],
};

function sourceOf({ opening, fields, square }: RustPeer): string {
  const modules = Object.entries(fields).map(([name, items]) => {
    const exports = operations.map((op) => rustExports(`${symbolOf(name, op)}_`, "Field", op));
    return `pub mod ${name.replaceAll("-", "_")} {
      use super::*;
      ${items}
      impl callers::Element for Field {
        #[inline(always)] fn times(&self, other: &Self) -> Self { self * other }
        #[inline(always)] fn squared(&self) -> Self { ${square[0]} }
        #[inline(always)] fn plus(&self, other: &Self) -> Self { self + other }
        #[inline(always)] fn minus(&self, other: &Self) -> Self { self - other }
        #[inline(always)] fn multiply_in_place(&mut self, other: &Self) { *self *= other; }
        #[inline(always)] fn square_in_place(&mut self) { ${square[1]}; }
      }
      ${exports.join("\n")}
    }`;
  });
  return [opening(), rustCallers(), ...modules].join("\n");
}

const peers = [arkworks, halo2curves, crrl, dalek].map((peer) => ({
  ...peer,
  library: once(() => rustLibrary({ ...peer, name: `${peer.name}-fields`, source: sourceOf(peer) })),
}));

export function rustPeers({ bench, symbol }: Row): Peer[] {
  return peers
    .filter(({ fields }) => bench.name in fields)
    .map(({ name, onPlainWords, library }) => ({
      name,
      kind: "hand-written",
      ...(onPlainWords?.includes(bench.name) && { representation: plainWords, differs: "works on full words" }),
      build: async () => [{ library: library(), prefix: `${symbol}_`, callers }],
    }));
}
