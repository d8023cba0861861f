/** The races of X25519, and of the inversion that ends it. */

import { createHash } from "node:crypto";
import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { inversionContest } from "../../../bench/primitives/inversion.js";
import { awsLc, libjade, libsodium, opensslCore } from "../../../bench/primitives/peers.js";
import { crrl, dalek, graviola, ring } from "../../../bench/primitives/rust-peers.js";

const SOURCE = raceFile("x25519");
const INPUTS = 512;
const BATCH = 16;

function contests(includeFolder: string): Contest[] {
  const inC = [awsLc(SOURCE), opensslCore(SOURCE), libsodium(SOURCE), libjade(SOURCE, "x25519", "mulx")];
  const common = {
    inputs: Array.from({ length: INPUTS }, (_, i) => createHash("sha512").update(String(i)).digest()),
    length: 0,
    entrants: [ourEntrant(SOURCE, includeFolder), ...inC, graviola, ring, crrl, ...dalek()],
  };
  return [
    { ...common, name: "X25519", entry: "bench_x25519" },
    {
      name: `X25519, a batch of ${BATCH}`,
      entry: "bench_x25519_batch",
      inputs: Array.from({ length: INPUTS / BATCH }, (_, i) =>
        Buffer.concat(common.inputs.slice(BATCH * i, BATCH * (i + 1))),
      ),
      length: 32 * BATCH,
      entrants: common.entrants.slice(0, 2),
    },
    { ...common, name: "X25519 public key", entry: "bench_x25519_base" },
    inversionContest(includeFolder, {
      title: "2^255 − 19",
      field: "curve25519",
      loose: true,
      peer: ["curve25519", "bignum_inv_p25519"],
    }),
  ];
}

export const race: Race = { family: "curve25519", contests };
