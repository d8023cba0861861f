/** The fields of the benchmark, and whose assembly and which of Fiat's files they have. */

import { type FieldInfo, fieldInfo, type Strategy } from "../fields/contracts.js";
import { parseField } from "../fields/modulus.js";

export const operations = ["mul", "square"] as const;
export type Operation = (typeof operations)[number];

/** One symbol for each operation. */
export type Symbols = Readonly<Record<Operation, string>>;

export type HandWritten =
  /** In `folder` of s2n-bignum, one file for each symbol. With `plainWords` it has its own representation. */
  | { readonly by: "s2n-bignum"; readonly folder: string; readonly symbols: Symbols; readonly plainWords?: true }
  | { readonly by: "nistz256"; readonly symbols: Symbols }
  | { readonly by: "OpenSSL"; readonly symbols: Symbols }
  /** Files that began as CryptOpt's output, one for each symbol. */
  | { readonly by: "BoringSSL"; readonly symbols: Symbols }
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
  /** For a prime that is in no table of the product: the listed one that is nearest in size and shape. */
  readonly like?: string;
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

function blst(bits: 256 | 384): HandWritten {
  return { by: "blst", bits, symbols: named("", bits === 256 ? "x_mont_sparse_256" : "x_mont_384") };
}

function unlisted(name: string, bits: 256 | 384, prime: string): BenchField {
  return { ...montgomery(name, undefined, blst(bits)), prime, like: bits === 256 ? "p256-scalar" : "bls12-381" };
}

export const benchFields: readonly BenchField[] = [
  montgomery(
    "p256",
    { file: "p256_64", prefix: "fiat_p256_", awsPrefix: "fiat_p256_" },
    { by: "nistz256", symbols: named("ecp_nistz256_", "_mont_adx") },
    { by: "OpenSSL", symbols: named("ecp_nistz256_", "_mont") },
    { by: "BoringSSL", symbols: named("fiat_p256_adx_") },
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
    handWritten: [
      { by: "OpenSSL", symbols: named("x25519_fe64_") },
      { by: "BoringSSL", symbols: { mul: "fiat_curve25519_adx_mul", square: "fiat_curve25519_adx_square" } },
      s2n("curve25519", "", "p25519"),
    ],
  },
  unsaturated("poly1305", { file: "poly1305_64", prefix: "fiat_poly1305_carry_" }),
  montgomery("p224", { file: "p224_64", prefix: "fiat_p224_" }, blst(256)),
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
  montgomery("ed25519-scalar", { file: "curve25519_scalar_64", prefix: "fiat_25519_scalar_" }, blst(256)),
  montgomery(
    "p256-scalar",
    { file: "p256_scalar_64", prefix: "fiat_p256_scalar_" },
    { by: "nistz256", symbols: named("ecp_nistz256_ord_", "_mont_adx") },
    { by: "OpenSSL", symbols: named("ecp_nistz256_ord_", "_mont") },
    blst(256),
  ),
  montgomery("bls12-381", undefined, blst(384)),
  montgomery("sm2", { file: "sm2_64", prefix: "fiat_sm2_" }, s2n("sm2", "mont", "sm2")),
  montgomery("bn254", undefined, blst(256)),
  montgomery("bls12-381-scalar", undefined, blst(256)),
  unlisted("brainpoolp256", 256, "0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377"),
  unlisted(
    "bls12-377",
    384,
    "0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001",
  ),
];

/** The default where the benchmark has to search first. */
export const headlineFields: readonly string[] = ["p256", "curve25519-5x51"];

export function benchField(name: string): BenchField {
  const found = benchFields.find((field) => field.name === name);
  if (!found) throw new Error(`the benchmark has no field ${name}`);
  return found;
}

/** One function to race. */
export interface Row {
  readonly bench: BenchField;
  readonly op: Operation;
  readonly field: FieldInfo;
  readonly symbol: string;
}

export const symbolOf = (name: string, op: Operation): string => `${name.replaceAll("-", "_")}_${op}`;

export async function rowOf(bench: BenchField, op: Operation): Promise<Row> {
  const field = await fieldInfo({ modulus: parseField(bench.prime).modulus, strategy: bench.strategy });
  return { bench, op, field, symbol: symbolOf(bench.name, op) };
}

/** The contract of a product, short enough for a table. */
export function contractSummary({ strategy, limbs, bits }: FieldInfo): string {
  switch (strategy) {
    case "montgomery":
      return `${limbs}×64 Montgomery, below p`;
    case "saturated":
      return `${limbs}×64, any words`;
    case "unsaturated":
      return `${limbs}×${Math.ceil(bits / limbs)}, loose to tight`;
    case "dettman":
      return `${limbs}×52, loose to tight`;
  }
}
