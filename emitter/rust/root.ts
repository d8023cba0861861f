/** A crate's Cargo.toml and lib.rs. */

import type { MultiplicativeGroup } from "../../fields/generator.js";
import { modulusText } from "../../fields/modulus.js";
import { bitLength } from "../../fields/primality.js";
import type { FieldCode, FieldSource } from "../language.js";
import { sizeConstants } from "./constants.js";
import { comment, paragraphs } from "./text.js";

/** The first release with `black_box` in a `const fn`. */
export const LEAST_RUST = "1.86";

/** Each is optional. A key is what Rust calls the crate. */
export const DEPENDENCIES = {
  "ark-ff": 'version = "0.6"',
  ff: 'version = "0.14"',
  "ff-013": 'package = "ff", version = "0.13"',
  rand_core: 'version = "0.10"',
  "rand_core-06": 'package = "rand_core", version = "0.6"',
  subtle: 'version = "2.4"',
  zeroize: 'version = "1"',
};

const FEATURES = `[features]
ark-ff = ["dep:ark-ff"]
bits = ["ff?/bits", "ff-013?/bits"]
ff = ["dep:ff", "dep:rand_core", "subtle"]
ff-013 = ["dep:ff-013", "dep:rand_core-06", "subtle"]
subtle = ["dep:subtle"]
zeroize = ["dep:zeroize"]`;

export const mainCode = ({ wide, narrow }: FieldSource): FieldCode => (wide ?? narrow) as FieldCode;

export function cargoManifest(source: FieldSource): string {
  const dependencies = Object.entries(DEPENDENCIES).map(
    ([name, release]) => `${name} = { ${release}, optional = true, default-features = false }`,
  );
  return paragraphs(
    `[package]
name = "${source.name}"
version = "0.1.0"
edition = "2021"
rust-version = "${LEAST_RUST}"
description = "Constant-time arithmetic modulo a prime of ${mainCode(source).field.bits} bits"`,
    ...(source.api === "default" ? [["[dependencies]", ...dependencies].join("\n"), FEATURES] : []),
    `[lints.rust.unexpected_cfgs]
level = "warn"
check-cfg = [
    'cfg(fieldsmith_force, values("avx512", "avx2", "adx", "baseline", "portable"))',
    'cfg(fieldsmith_pin, values(any()))',
    'cfg(fieldsmith_word, values("32", "64"))',
]`,
  );
}

/** x32 and arm64_32 have short pointers and long registers. */
const IS_NARROW = `#[cfg_attr(
    any(
        fieldsmith_word = "32",
        not(any(
            fieldsmith_word = "64",
            target_pointer_width = "64",
            target_arch = "x86_64",
            target_arch = "aarch64",
        )),
    ),
    path = "code32/mod.rs"
)]`;

/** The module `code`, and the function that says which of its implementations runs. */
export function codeItems({ wide, narrow }: FieldSource): string {
  return paragraphs(
    `${wide && narrow ? `${IS_NARROW}\n` : ""}mod code;`,
    `/// The implementation in use: "adx", "baseline" or "portable".
#[must_use]
pub fn implementation() -> &'static str {
    code::implementation()
}`,
  );
}

/** Paragraphs of the crate's page. */
export function implementationText({ wide, narrow }: FieldSource): string[] {
  if (wide === undefined) return ["The code is portable Rust on 32-bit limbs, printed from proved word programs."];
  return [
    "On x86-64, the longer functions are assembly that a checker extracted from Coq has certified. CPUID picks the " +
      "code for the processor, unless the build's target features settle that. Short functions such as addition are " +
      "portable Rust, so that they inline, and on other targets so is everything" +
      `${narrow ? ", with 32-bit limbs on a 32-bit target" : ""}. That Rust is printed from proved word programs; ` +
      "the printing and the compiler's work are tested and not proved.",
  ];
}

function generatorText({ generator, unfactored }: MultiplicativeGroup): string {
  if (unfactored.length === 0) {
    return `[\`Element::GENERATOR\`] is ${generator}, the least generator of the multiplicative group. All prime factors of p - 1 were found.`;
  }
  const bits = bitLength(unfactored.reduce((product, factor) => product * factor));
  return (
    `[\`Element::GENERATOR\`] is ${generator}. No smaller number generates the multiplicative group. It is not proved ` +
    `that this one does, as p - 1 has a part of ${bits} bits that was not factored. It is no square, and its order has ` +
    "in full each prime factor of p - 1 that was found, which is all below 2^16 and most below 2^32. So the roots of " +
    "unity here have exactly their stated orders. A number that passes these tests fails to generate with a chance of " +
    "about 1 / q, where q is the least prime factor that was not found."
  );
}

function page(source: FieldSource, group: MultiplicativeGroup): string[] {
  const { name } = source;
  const prose = (text: string) => comment([text], "//!");
  const verbatim = (text: string) => text.replace(/^/gm, "//! ").replace(/ +$/gm, "");
  return [
    prose(`Constant-time arithmetic modulo p = \`${modulusText(mainCode(source).field.modulus)}\`.`),
    verbatim(`\`\`\`
use ${name}::Element;

const TWO: Element = Element::from_u64(2);
let x = Element::from(9) * TWO + Element::ONE;
assert_eq!(x * TWO * TWO.inv(), x);
assert_eq!(Element::from_canonical_bytes(&x.to_bytes()), Some(x));
assert!(x.square().sqrt().is_some_and(|root| root == x || root == -x));
\`\`\``),
    ...implementationText(source).map(prose),
    verbatim(`# Features

| Feature | Adds |
| --- | --- |
| \`subtle\` | \`ConstantTimeEq\` and \`ConditionallySelectable\` |
| \`zeroize\` | \`Zeroize\` |
| \`ff\`, \`ff-013\` | \`Field\`, \`PrimeField\` and their kin, of \`ff\` 0.14 and 0.13 |
| \`bits\` | \`PrimeFieldBits\`, with either of those |
| \`ark-ff\` | The module \`arkworks\`, with the field as an \`ark_ff::Fp\` |

# The generator`),
    prose(generatorText(group)),
  ];
}

export function rootModule(source: FieldSource, group: MultiplicativeGroup): string {
  return paragraphs(
    page(source, group).join("\n//!\n"),
    "#![no_std]\n#![deny(missing_docs, unsafe_code)]",
    `#[cfg(feature = "ark-ff")]
pub mod arkworks;
mod constants;
mod element;
#[cfg(any(feature = "ff", feature = "ff-013"))]
mod ff_traits;
mod lazy;
pub mod listed;
mod number;
mod operators;
mod secrets;
mod slices;`,
    `pub use element::Element;
#[cfg(any(feature = "ff", feature = "ff-013"))]
pub use ff_traits::Repr;
pub use lazy::Lazy;
pub use operators::ParseError;
pub use slices::SizeError;`,
    sizeConstants(mainCode(source).field),
    codeItems(source),
  );
}
