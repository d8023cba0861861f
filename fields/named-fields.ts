/** The primes that the command line knows by name. A curve's name means its base field. */

export interface NamedField {
  readonly name: string;
  readonly expression: string;
  readonly aliases: readonly string[];
}

const p256Aliases = ["secp256r1", "prime256v1", "nistp256"];
const curve25519Aliases = ["ed25519", "x25519", "edwards25519", "ristretto255", "25519", "p25519"];

/** The ways to name the order of a curve's group. */
function scalars(...curves: string[]): string[] {
  return curves.flatMap((curve) => [`${curve}-scalar`, `${curve}-scalars`, `${curve}-order`]);
}

export const namedFields: readonly NamedField[] = [
  { name: "curve25519", expression: "2^255 - 19", aliases: curve25519Aliases },
  {
    name: "ed25519-scalar",
    expression: "2^252 + 27742317777372353535851937790883648493",
    aliases: scalars("curve25519", ...curve25519Aliases),
  },
  { name: "poly1305", expression: "2^130 - 5", aliases: ["p1305"] },
  { name: "p224", expression: "2^224 - 2^96 + 1", aliases: ["secp224r1", "nistp224"] },
  { name: "p256", expression: "2^256 - 2^224 + 2^192 + 2^96 - 1", aliases: p256Aliases },
  {
    name: "p256-scalar",
    expression: "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
    aliases: scalars("p256", ...p256Aliases),
  },
  { name: "p384", expression: "2^384 - 2^128 - 2^96 + 2^32 - 1", aliases: ["secp384r1", "nistp384"] },
  { name: "p434", expression: "2^216 * 3^137 - 1", aliases: ["sikep434", "sidhp434"] },
  {
    name: "p448",
    expression: "2^448 - 2^224 - 1",
    aliases: ["curve448", "ed448", "x448", "edwards448", "ed448-goldilocks"],
  },
  { name: "p521", expression: "2^521 - 1", aliases: ["secp521r1", "nistp521"] },
  { name: "secp256k1", expression: "2^256 - 2^32 - 977", aliases: ["k256", "p256k1"] },
  {
    name: "secp256k1-scalar",
    expression: "0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
    aliases: scalars("secp256k1", "k256", "p256k1"),
  },
  { name: "sm2", expression: "2^256 - 2^224 - 2^96 + 2^64 - 1", aliases: ["sm2p256v1", "curvesm2"] },
  {
    name: "bn254",
    expression: "21888242871839275222246405745257275088696311157297823662689037894645226208583",
    aliases: ["alt_bn128", "bn128"],
  },
  {
    name: "bls12-381",
    expression: "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
    aliases: [],
  },
  {
    name: "bls12-381-scalar",
    expression: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
    aliases: scalars("bls12-381"),
  },
];

/** Case, spaces, hyphens and underscores do not matter: "NIST P-256" is "nistp256". */
export function fieldNamed(text: string): NamedField | undefined {
  const key = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  return namedFields.find((field) => [field.name, ...field.aliases].some((name) => key(name) === key(text)));
}
