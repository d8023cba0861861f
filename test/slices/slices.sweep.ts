/** The slices of each kind of field. FILTER picks by substring. */

import { test } from "node:test";
import { checkSlices } from "./slices.js";

const requests = [
  ...["3", "257", "12289", "babybear", "mersenne31", "2^32 - 2^20 + 1", "2^32 - 5"].map((prime) => [prime]),
  ...[
    "babybear",
    "goldilocks",
    "2^61 - 1",
    "2^64 - 59",
    "2^64 + 13",
    "2^127 - 1",
    "poly1305",
    "curve25519",
    "secp256k1",
  ]
    .concat("p224", "stark", "bn254-scalar", "bls12-381-scalar", "bls12-377", "p384", "p448", "p521", "2^607 - 1")
    .map((prime) => [prime, "--word", "64"]),
  ["secp256k1", "--word", "64", "--strategy", "dettman"],
  ["curve25519", "--word", "64", "--strategy", "unsaturated"],
  ["p224", "--word", "64", "--strategy", "montgomery", "--frame-pointer"],
];

for (const [prime, ...options] of requests.filter((words) => words.join(" ").includes(process.env.FILTER ?? ""))) {
  test(`the slices of ${[prime, ...options].join(" ")} agree with single operations`, async () => {
    await checkSlices(prime, ...options);
  });
}
