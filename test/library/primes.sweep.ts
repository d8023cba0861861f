/** A library for every prime of test/primes.txt, and for every strategy and API on some. FILTER picks by substring. */

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { selfTestField } from "../../project/self-test/field.js";
import { newLibrary, sourceFile } from "./libraries.js";

const listed = readFileSync(sourceFile("../primes.txt"), "utf8")
  .split("\n")
  .filter((line) => /^[^#]/.test(line))
  .map((line) => line.split(":")[0]);

const requests = [
  ...[...listed, "3", "5", "17", "2^64 - 2^32 + 1", "2^64 + 13", "2^251 + 17*2^192 + 1"].map((field) => [field]),
  ...["montgomery", "unsaturated", "dettman"].map((strategy) => ["curve25519", "--strategy", strategy]),
  ...["montgomery", "dettman"].map((strategy) => ["secp256k1", "--strategy", strategy]),
  ...["p224", "p384", "p434", "p448", "p521", "poly1305", "secp256k1", "2^31 - 1"].map((f) => [f, "--api", "fiat"]),
  ["curve25519", "--api", "fiat", "--strategy", "saturated"],
  ["secp256k1", "--api", "fiat", "--strategy", "dettman"],
  ...["p384", "p448", "p521", "secp256k1"].map((f) => [f, "--api", "fiat", "--word", "32"]),
  ["2^1024 - 105", "--word", "32"],
  ["p384", "--assembly", "sysv,win64,msvc"],
];

for (const [field, ...options] of requests.filter((words) => words.join(" ").includes(process.env.FILTER ?? ""))) {
  test(`lib ${[field, ...options].join(" ")} is certified and agrees with big integers`, async () => {
    const library = await newLibrary(field, ...options);
    await selfTestField(library, 128);
  });
}
