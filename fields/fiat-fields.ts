/** What Fiat Cryptography calls the fields that it ships, so that a header can take the place of its file. */

import type { Strategy } from "./contracts.js";
import { defaultName, type Prime, parseField } from "./modulus.js";

/** The first entry of a prime has the strategy that Fiat ships as that field's main file. */
const shipped: readonly (readonly [field: string, strategy: Strategy, name: string])[] = [
  ["curve25519", "unsaturated", "25519"],
  ["curve25519", "saturated", "curve25519_solinas"],
  ["ed25519-scalar", "montgomery", "25519_scalar"],
  ["secp256k1", "montgomery", "secp256k1_montgomery"],
  ["secp256k1", "dettman", "secp256k1_dettman"],
  ["secp256k1-scalar", "montgomery", "secp256k1_montgomery_scalar"],
  [
    "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
    "montgomery",
    "p384_scalar",
  ],
  ["0xfffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123", "montgomery", "sm2_scalar"],
];

function entriesOf({ modulus }: Prime) {
  return shipped.filter(([field]) => parseField(field).modulus === modulus);
}

/**
 * Fiat's whole API exists for two strategies. Where the table is silent and the prime's shape suggests a third, the
 * first of these that suits is taken.
 */
export function fiatStrategies(prime: Prime, byShape: Strategy): Strategy[] {
  const [known] = entriesOf(prime);
  if (known) return [known[1]];
  return byShape === "saturated" ? ["unsaturated", "montgomery"] : [byShape];
}

export function fiatName(prime: Prime, strategy: Strategy): string {
  return `fiat_${entriesOf(prime).find((entry) => entry[1] === strategy)?.[2] ?? defaultName(prime)}`;
}

/** The constants of Fiat's `carry_scmul` functions: X25519's (A + 2) / 4. */
export function fiatMultipliers(modulus: bigint): bigint[] {
  return modulus === parseField("curve25519").modulus ? [121666n] : [];
}
