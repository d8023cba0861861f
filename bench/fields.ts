/** The fields of the benchmark, and who else has written their arithmetic. */

import type { Strategy } from "../cli/fields.js";

export const operations = ["mul", "square"] as const;
export type Operation = (typeof operations)[number];

/** One symbol for each operation. */
export type Symbols = Readonly<Record<Operation, string>>;

export type HandWritten =
  /** In `folder` of s2n-bignum, one file for each symbol. With `plainWords` it has its own representation. */
  | { readonly by: "s2n-bignum"; readonly folder: string; readonly symbols: Symbols; readonly plainWords?: true }
  | { readonly by: "nistz256"; readonly symbols: Symbols }
  | { readonly by: "OpenSSL"; readonly symbols: Symbols }
  | { readonly by: "blst"; readonly bits: 256 | 384; readonly symbols: Symbols };

export interface FiatCode {
  /** The name of its C and Rust files, without the extension. */
  readonly file: string;
  /** The functions are this followed by the operation. CryptOpt's files use `cryptOptPrefix` where that differs. */
  readonly prefix: string;
  readonly cryptOptPrefix?: string;
  /** The prefix in AWS-LC's copy of the C, for the fields that it has. */
  readonly awsPrefix?: string;
}

export interface BenchField {
  /** For `--fields`, and the name of the tuned functions once each hyphen is an underscore. */
  readonly name: string;
  /** As the command line knows the prime. */
  readonly prime: string;
  readonly strategy: Strategy;
  readonly fiat?: FiatCode;
  readonly handWritten: readonly HandWritten[];
}

function s2n(folder: string, kind: "mont" | "", suffix: string): HandWritten & { by: "s2n-bignum" } {
  const symbols = { mul: `bignum_${kind}mul_${suffix}`, square: `bignum_${kind}sqr_${suffix}` };
  return { by: "s2n-bignum", folder, symbols };
}

function named(prefix: string, suffix = ""): Symbols {
  return { mul: `${prefix}mul${suffix}`, square: `${prefix}sqr${suffix}` };
}

function montgomery(name: string, fiat: FiatCode | undefined, ...handWritten: HandWritten[]): BenchField {
  return { name, prime: name, strategy: "montgomery", fiat, handWritten };
}

function unsaturated(name: string, fiat: FiatCode, ...handWritten: HandWritten[]): BenchField {
  return { name, prime: name, strategy: "unsaturated", fiat, handWritten };
}

const blst256: HandWritten = { by: "blst", bits: 256, symbols: named("", "x_mont_sparse_256") };

export const benchFields: readonly BenchField[] = [
  montgomery(
    "p256",
    { file: "p256_64", prefix: "fiat_p256_", awsPrefix: "fiat_p256_" },
    { by: "nistz256", symbols: named("ecp_nistz256_", "_mont_adx") },
    { by: "OpenSSL", symbols: named("ecp_nistz256_", "_mont") },
    s2n("p256", "mont", "p256"),
  ),
  {
    name: "curve25519-5x51",
    prime: "curve25519",
    strategy: "unsaturated",
    fiat: {
      file: "curve25519_64",
      prefix: "fiat_25519_carry_",
      awsPrefix: "fiat_25519_carry_",
      cryptOptPrefix: "fiat_curve25519_carry_",
    },
    handWritten: [{ by: "OpenSSL", symbols: named("x25519_fe51_") }],
  },
  {
    name: "curve25519-4x64",
    prime: "curve25519",
    strategy: "saturated",
    fiat: { file: "curve25519_solinas_64", prefix: "fiat_curve25519_solinas_" },
    handWritten: [{ by: "OpenSSL", symbols: named("x25519_fe64_") }, s2n("curve25519", "", "p25519")],
  },
  unsaturated("poly1305", { file: "poly1305_64", prefix: "fiat_poly1305_carry_" }),
  montgomery("p224", { file: "p224_64", prefix: "fiat_p224_" }),
  montgomery("p384", { file: "p384_64", prefix: "fiat_p384_", awsPrefix: "fiat_p384_" }, s2n("p384", "mont", "p384")),
  montgomery("p434", { file: "p434_64", prefix: "fiat_p434_" }),
  unsaturated("p448", {
    file: "p448_solinas_64",
    prefix: "fiat_p448_carry_",
    cryptOptPrefix: "fiat_p448_solinas_carry_",
  }),
  unsaturated(
    "p521",
    { file: "p521_64", prefix: "fiat_p521_carry_", awsPrefix: "fiat_secp521r1_carry_" },
    { ...s2n("p521", "", "p521"), plainWords: true },
  ),
  {
    name: "secp256k1-montgomery",
    prime: "secp256k1",
    strategy: "montgomery",
    fiat: { file: "secp256k1_montgomery_64", prefix: "fiat_secp256k1_montgomery_" },
    handWritten: [s2n("secp256k1", "mont", "p256k1")],
  },
  {
    name: "secp256k1-dettman",
    prime: "secp256k1",
    strategy: "dettman",
    fiat: { file: "secp256k1_dettman_64", prefix: "fiat_secp256k1_dettman_" },
    handWritten: [],
  },
  { name: "secp256k1-4x64", prime: "secp256k1", strategy: "saturated", handWritten: [s2n("secp256k1", "", "p256k1")] },
  montgomery("sm2", { file: "sm2_64", prefix: "fiat_sm2_" }, s2n("sm2", "mont", "sm2")),
  montgomery("ed25519-scalar", { file: "curve25519_scalar_64", prefix: "fiat_25519_scalar_" }, blst256),
  montgomery(
    "p256-scalar",
    { file: "p256_scalar_64", prefix: "fiat_p256_scalar_" },
    { by: "nistz256", symbols: named("ecp_nistz256_ord_", "_mont_adx") },
  ),
  montgomery("bls12-381", undefined, { by: "blst", bits: 384, symbols: named("", "x_mont_384") }),
];

/** What a plain `make bench` runs. */
export const headlineFields: readonly string[] = ["p256", "curve25519-5x51"];
