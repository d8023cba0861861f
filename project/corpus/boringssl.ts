/** BoringSSL's ADX multiplications and squarings: those it took from CryptOpt, and those of nistz256. */

import { join } from "node:path";
import { fieldContract, type Strategy } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { type Case, checkFunction } from "./case.js";

const STRATEGIES = { curve25519: "saturated", p256: "montgomery" } as const satisfies Record<string, Strategy>;

type Entry = readonly [symbol: string, field: keyof typeof STRATEGIES, op: string];

const FROM_CRYPTOPT: readonly Entry[] = [
  ["fiat_curve25519_adx_mul", "curve25519", "mul"],
  ["fiat_curve25519_adx_square", "curve25519", "square"],
  ["fiat_p256_adx_mul", "p256", "mul"],
  ["fiat_p256_adx_sqr", "p256", "square"],
];

const NISTZ256: readonly Entry[] = [
  ["ecp_nistz256_mul_mont_adx", "p256", "mul"],
  ["ecp_nistz256_sqr_mont_adx", "p256", "square"],
];

const FUNCTIONS = [
  ...FROM_CRYPTOPT.map((entry) => ({ entry, group: "fiat", file: `/third_party/fiat/asm/${entry[0]}.S` })),
  ...NISTZ256.map((entry) => ({ entry, group: "nistz256", file: "/gen/bcm/p256-x86_64-asm-linux.S" })),
];

export function boringsslCases(files: readonly string[]): Case[] {
  return FUNCTIONS.flatMap(({ entry: [symbol, field, op], group, file }) =>
    files
      .filter((path) => path.endsWith(file))
      .map((path) => {
        const includeFolders = [join(path.slice(0, -file.length), "include")];
        const contract = fieldContract({ modulus: parseField(field).modulus, strategy: STRATEGIES[field] }, op);
        const run = () => checkFunction({ path, symbol, includeFolders, contract });
        return { suite: "boringssl", group, name: symbol, path, run };
      }),
  );
}
