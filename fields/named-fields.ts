/** The primes that the command line knows by name. A curve's name means its base field. */

export interface NamedField {
  readonly name: string;
  readonly expression: string;
  readonly aliases: readonly string[];
}

const p256Aliases = ["secp256r1", "prime256v1", "nistp256"];
const p192Aliases = ["secp192r1", "prime192v1", "nistp192"];
const p224Aliases = ["secp224r1", "nistp224"];
const p384Aliases = ["secp384r1", "nistp384"];
const p521Aliases = ["secp521r1", "nistp521"];
const p448Aliases = ["curve448", "ed448", "x448", "edwards448", "ed448-goldilocks"];
const bn254Aliases = ["alt_bn128", "bn128"];
const curve25519Aliases = ["ed25519", "x25519", "edwards25519", "ristretto255", "25519", "p25519"];

/** The ways to name the order of a curve's group. */
function scalars(...curves: string[]): string[] {
  return curves.flatMap((curve) => [`${curve}-scalar`, `${curve}-scalars`, `${curve}-order`]);
}

/** The name of one of these is the default prefix of its symbols, even if the prime was written as a number. */
export const fieldsKnownByValue: readonly NamedField[] = [
  { name: "curve25519", expression: "2^255 - 19", aliases: curve25519Aliases },
  {
    name: "ed25519-scalar",
    expression: "2^252 + 27742317777372353535851937790883648493",
    aliases: scalars("curve25519", ...curve25519Aliases),
  },
  { name: "poly1305", expression: "2^130 - 5", aliases: ["p1305"] },
  { name: "p224", expression: "2^224 - 2^96 + 1", aliases: p224Aliases },
  { name: "p256", expression: "2^256 - 2^224 + 2^192 + 2^96 - 1", aliases: p256Aliases },
  {
    name: "p256-scalar",
    expression: "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
    aliases: scalars("p256", ...p256Aliases),
  },
  { name: "p384", expression: "2^384 - 2^128 - 2^96 + 2^32 - 1", aliases: p384Aliases },
  { name: "p434", expression: "2^216 * 3^137 - 1", aliases: ["sikep434", "sidhp434"] },
  { name: "p448", expression: "2^448 - 2^224 - 1", aliases: p448Aliases },
  { name: "p521", expression: "2^521 - 1", aliases: p521Aliases },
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
    aliases: bn254Aliases,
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

/** Written as a number, one of these gets the default prefix of any other prime, such as p31_1. */
const fieldsKnownByName: readonly NamedField[] = [
  { name: "p192", expression: "2^192 - 2^64 - 1", aliases: p192Aliases },
  {
    name: "p192-scalar",
    expression: "0xffffffffffffffffffffffff99def836146bc9b1b4d22831",
    aliases: scalars("p192", ...p192Aliases),
  },
  {
    name: "p224-scalar",
    expression: "0xffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d",
    aliases: scalars("p224", ...p224Aliases),
  },
  {
    name: "p384-scalar",
    expression: "2^384 - 0x389cb27e0bc8d220a7e5f24db74f58851313e695333ad68d",
    aliases: scalars("p384", ...p384Aliases),
  },
  {
    name: "p521-scalar",
    expression: "2^521 - 0x5ae79787c40d069948033feb708f65a2fc44a36477663b851449048e16ec79bf7",
    aliases: scalars("p521", ...p521Aliases),
  },
  {
    name: "ed448-scalar",
    expression: "2^446 - 13818066809895115352007386748515426880336692474882178609894547503885",
    aliases: scalars("p448", "decaf448", ...p448Aliases),
  },
  {
    name: "bn254-scalar",
    expression: "21888242871839275222246405745257275088548364400416034343698204186575808495617",
    aliases: scalars("bn254", ...bn254Aliases),
  },
  {
    name: "bls12-377",
    expression: "0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001",
    aliases: [],
  },
  {
    name: "bls12-377-scalar",
    expression: "0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001",
    aliases: scalars("bls12-377"),
  },
  { name: "pallas", expression: "2^254 + 45560315531419706090280762371685220353", aliases: scalars("vesta") },
  { name: "vesta", expression: "2^254 + 45560315531506369815346746415080538113", aliases: scalars("pallas") },
  { name: "stark", expression: "2^251 + 17 * 2^192 + 1", aliases: ["stark252", "starknet", "felt252", "stark-curve"] },
  { name: "goldilocks", expression: "2^64 - 2^32 + 1", aliases: [] },
  { name: "babybear", expression: "2^31 - 2^27 + 1", aliases: [] },
  { name: "koalabear", expression: "2^31 - 2^24 + 1", aliases: [] },
  { name: "mersenne31", expression: "2^31 - 1", aliases: ["m31"] },
];

export const namedFields: readonly NamedField[] = [...fieldsKnownByValue, ...fieldsKnownByName];

/** Case, spaces, hyphens and underscores do not matter: "NIST P-256" is "nistp256". */
export function fieldNamed(text: string): NamedField | undefined {
  const key = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  return namedFields.find((field) => [field.name, ...field.aliases].some((name) => key(name) === key(text)));
}
