/** Which functions the long campaign mutates. */

import type { FieldRecipe, Recipe } from "./subjects.js";

type Row = [
  FieldRecipe["field"],
  FieldRecipe["strategy"],
  FieldRecipe["op"],
  FieldRecipe["instructionSet"],
  FieldRecipe["route"],
  share: number,
];

/** A function's share of the mutants grows with its length and with the speed of its check. The slowest come first. */
const rows: Row[] = [
  ["p256", "montgomery", "mul", "adx", "algebra", 1],
  ["curve25519", "saturated", "mul", "adx", "algebra", 8],
  ["curve25519", "unsaturated", "square", "adx", "algebra", 8],
  ["secp256k1", "saturated", "square", "baseline", "hint", 8],
  ["p256", "montgomery", "square", "adx", "hint", 1],
  ["2^127 - 1", "montgomery", "mul", "baseline", "algebra", 8],
  ["2^127 - 1", "saturated", "square", "adx", "algebra", 8],
  ["poly1305", "unsaturated", "mul", "adx", "algebra", 8],
  ["poly1305", "unsaturated", "to_bytes", "baseline", "algebra", 6],
  ["p256", "montgomery", "add", "adx", "algebra", 6],
  ["p384", "montgomery", "sub", "baseline", "algebra", 4],
  ["p256", "montgomery", "halve", "adx", "algebra", 6],
  ["p256", "montgomery", "is_zero", "adx", "algebra", 6],
  ["curve25519", "saturated", "sub", "adx", "algebra", 6],
  ["curve25519", "saturated", "mul_small", "adx", "algebra", 6],
  ["curve25519", "unsaturated", "carry", "baseline", "algebra", 6],
  ["curve25519", "saturated", "cswap", "baseline", "algebra", 6],
  ["p384", "montgomery", "mul", "adx", "equivalence", 8],
  ["p256", "montgomery", "mul", "adx", "equivalence", 15],
  ["p256", "montgomery", "square", "baseline", "equivalence", 15],
  ["ed25519-scalar", "montgomery", "mul", "adx", "equivalence", 15],
  ["curve25519", "saturated", "mul", "adx", "equivalence", 15],
  ["curve25519", "saturated", "square", "baseline", "equivalence", 15],
  ["curve25519", "unsaturated", "mul", "adx", "equivalence", 15],
  ["secp256k1", "dettman", "square", "adx", "equivalence", 15],
  ["poly1305", "unsaturated", "mul", "baseline", "equivalence", 15],
  ["curve25519", "unsaturated", "to_bytes", "adx", "equivalence", 6],
  ["curve25519", "unsaturated", "from_bytes", "baseline", "equivalence", 6],
  ["curve25519", "saturated", "mul_small", "baseline", "equivalence", 6],
  ["curve25519", "saturated", "is_zero", "adx", "equivalence", 6],
  ["p256", "montgomery", "sub", "adx", "equivalence", 6],
  ["p256", "montgomery", "select", "baseline", "equivalence", 6],
];

const vectorSamples = ["chacha-rounds", "limb-products", "assorted"] as const;

export const longCampaign: (Recipe & { readonly share: number })[] = [
  ...rows.map(([field, strategy, op, instructionSet, route, share]) => {
    return { field, strategy, op, instructionSet, route, share };
  }),
  ...vectorSamples.map((sample) => ({ sample, instructionSet: "avx2", share: 12 }) as const),
];
