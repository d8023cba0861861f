/** The numbers that a crate states about its field. */

import { adicity, type MultiplicativeGroup } from "../../fields/generator.js";
import { modularPower } from "../../fields/primality.js";
import { type Representation, sizesOf, wordBitsOf } from "../../fields/representation.js";
import { numeral } from "../portable/names.js";
import { constant, paragraphs } from "./text.js";

const text = (name: string, value: bigint): string => constant(`pub(crate) const ${name}: &str`, `"${numeral(value)}"`);

const inverse = (x: bigint, p: bigint): bigint => modularPower(x, p - 2n, p);

/** What an element is multiplied by in its limbs. */
const scaleOf = (field: Representation): bigint =>
  field.strategy === "montgomery" ? 1n << BigInt(wordBitsOf(field) * field.weights.length) : 1n;

/** The same in arkworks' words, for a crate whose main representation is that. */
export const arkworksScaleOf = (field: Representation): bigint =>
  field.strategy === "montgomery" ? 1n << BigInt(64 * sizesOf(field).words) : 1n;

/** What arkworks' words gain as a factor when they are read as limbs of that representation. */
export function arkworksFactors(field: Representation, arkworksScale: bigint): string {
  const p = field.modulus;
  const factor = (arkworksScale * inverse(scaleOf(field), p)) % p;
  return [text("ARKWORKS_FACTOR", factor), text("ARKWORKS_FACTOR_INV", inverse(factor, p))].join("\n");
}

/** The public constants of the crate's root. */
export function sizeConstants(field: Representation): string {
  const { bits, bytes, words } = sizesOf(field);
  const word = (i: number) => `0x${BigInt.asUintN(64, field.modulus >> BigInt(64 * i)).toString(16)}`;
  const list = Array.from({ length: words }, (_, i) => word(i)).join(", ");
  return paragraphs(
    `/// p, in hexadecimal.\n${constant("pub const MODULUS: &str", `"0x${field.modulus.toString(16)}"`)}`,
    `/// p, with its least significant word first.\n${constant("pub const MODULUS_WORDS: [u64; WORDS]", `[${list}]`)}`,
    `/// The bits of p.\npub const BITS: u32 = ${bits};`,
    `/// The bytes of an encoding.\npub const BYTES: usize = ${bytes};`,
    `/// The 64-bit words of p.\npub const WORDS: usize = ${words};`,
  );
}

export function constantsModule(p: bigint, { generator }: MultiplicativeGroup): string {
  const [twos, threes] = [2n, 3n].map((base) => adicity(p - 1n, base));
  const ofOrder = (order: bigint) => modularPower(generator, (p - 1n) / order, p);
  const even = 1n << BigInt(twos);
  const texts = {
    TWO_INV: (p + 1n) / 2n,
    GENERATOR: generator,
    ROOT_OF_UNITY: ofOrder(even),
    ROOT_OF_UNITY_INV: inverse(ofOrder(even), p),
    DELTA: modularPower(generator, even, p),
    MIXED_ROOT_OF_UNITY: ofOrder(even * 3n ** BigInt(threes)),
    ...(threes > 0 && { ZETA: ofOrder(3n) }),
  };
  return paragraphs(
    "//! The multiplicative group. Some of this serves only a feature.",
    "#![allow(dead_code)]",
    `pub(crate) const TWO_ADICITY: u32 = ${twos};
pub(crate) const THREE_ADICITY: Option<u32> = ${threes > 0 ? `Some(${threes})` : "None"};`,
    Object.entries(texts)
      .map(([name, value]) => text(name, value))
      .join("\n"),
  );
}
