/** The races of X25519, and of the inversion that ends it. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import {
  against,
  type Contest,
  type Entrant,
  ourEntrant,
  type Race,
  raceFile,
  sharedLibrary,
} from "../../../bench/primitives/contest.js";
import { boringsslCurve25519, hacl, libsodium, openssl, s2nBignum } from "../../../bench/primitives/peers.js";

const SOURCE = raceFile("x25519");
const INPUTS = 512;

const s2n = s2nBignum(
  SOURCE,
  ["curve25519_x25519", "curve25519_x25519base", "bignum_inv_p25519"].map((name) => `curve25519/${name}.S`),
);
const exchangers = [openssl(SOURCE), libsodium(SOURCE), hacl(SOURCE, ["Hacl_Curve25519_64.c"])];

function contests(includeFolder: string): Contest[] {
  const ours = ourEntrant(SOURCE, includeFolder);
  const library = join(includeFolder, "..", "curve25519.h");
  const inverter = (name: string, fn: string): Entrant => {
    const args = [`-DWITH_FIELD_LIBRARY=${fn}`, "-I", join(library, ".."), SOURCE];
    return { name, build: () => sharedLibrary("cc", args, [library]) };
  };
  const inputs = Array.from({ length: INPUTS }, (_, i) => createHash("sha512").update(String(i)).digest());
  const common = { inputs, length: 0, outputBytes: 96 };
  const exchange = { ...common, entrants: [ours, ...exchangers, ...boringsslCurve25519(SOURCE), s2n] };
  return [
    { ...exchange, name: "X25519", entry: "bench_x25519", targets: [against(exchangers, 1.15), against([s2n], 1)] },
    { ...exchange, name: "X25519 public key", entry: "bench_x25519_base" },
    {
      ...common,
      name: "Inversion, 255 bits",
      entry: "bench_invert",
      entrants: [inverter(ours.name, "curve25519_inv"), s2n, inverter("By a power", "curve25519_inv_by_power")],
    },
  ];
}

export const race: Race = { family: "curve25519", contests };
