/** The races of P-256. */

import { createECDH, createHash } from "node:crypto";
import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { inversionContest } from "../../../bench/primitives/inversion.js";
import { awsLc, opensslCore, s2nBignum } from "../../../bench/primitives/peers.js";
import { crrl, graviola, ring } from "../../../bench/primitives/rust-peers.js";

const SOURCE = raceFile("p256");
const INPUTS = 256;

function input(i: number): Buffer {
  const random = createHash("sha512").update(String(i)).digest();
  const peer = createECDH("prime256v1");
  peer.setPrivateKey(random.subarray(32));
  return Buffer.concat([random.subarray(0, 32), peer.getPublicKey()]);
}

function contests(includeFolder: string): Contest[] {
  const entrants = [ourEntrant(SOURCE, includeFolder), awsLc(SOURCE), opensslCore(SOURCE), graviola, ring, crrl];
  const multiplier = s2nBignum(SOURCE, ["p256/p256_scalarmul.S", "p256/bignum_bigendian_4.S"]);
  const common = { inputs: Array.from({ length: INPUTS }, (_, i) => input(i)), length: 0 };
  return [
    { ...common, name: "P-256 ECDH", entry: "bench_ecdh", entrants: [...entrants, multiplier] },
    { ...common, name: "P-256 public key", entry: "bench_public_key", entrants },
    inversionContest(includeFolder, {
      title: "P-256's prime",
      field: "p256",
      loose: false,
      peer: ["p256", "bignum_montinv_p256"],
    }),
  ];
}

export const race: Race = { family: "p256", contests };
