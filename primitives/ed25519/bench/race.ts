/** The races of Ed25519. */

import { sign } from "node:crypto";
import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { awsLc, libsodium, opensslCore } from "../../../bench/primitives/peers.js";
import { crrl, dalek, graviola, ring } from "../../../bench/primitives/rust-peers.js";
import { privateKeyOf } from "../../shared/curve25519/node-keys.js";
import { signed } from "../self-test.js";

const SOURCE = raceFile("ed25519");
const INPUTS = 512;
const MESSAGE_BYTES = 32;
const LONG_MESSAGE_BYTES = 16384;

function contests(includeFolder: string): Contest[] {
  const peers = [awsLc(SOURCE), opensslCore(SOURCE), libsodium(SOURCE), graviola, ring, crrl, ...dalek()];
  const samples = Array.from({ length: INPUTS }, (_, i) => signed(2 + i, MESSAGE_BYTES));
  const contest = (name: string, entry: string, input: (sample: (typeof samples)[0]) => Buffer[]) => ({
    name: `Ed25519 ${name}`,
    entry,
    inputs: samples.map((sample) => Buffer.concat(input(sample))),
    length: MESSAGE_BYTES,
    entrants: [ourEntrant(SOURCE, includeFolder), ...peers],
  });
  const one = signed(2, LONG_MESSAGE_BYTES);
  const signer = privateKeyOf("ed25519", one.seed);
  const expanded = contest("sign, expanded key", "bench_sign_one_key", ({ message }) => [one.secretKey, message]);
  return [
    { ...contest("keys", "bench_keypair", ({ seed }) => [seed]), length: 0 },
    contest("sign", "bench_sign", ({ secretKey, message }) => [secretKey, message]),
    expanded,
    {
      ...expanded,
      name: `${expanded.name}, 16 KiB`,
      inputs: [Buffer.concat([one.secretKey, one.message])],
      length: LONG_MESSAGE_BYTES,
    },
    contest("verify", "bench_verify", ({ signature, publicKey, message }) => [signature, publicKey, message]),
    contest("verify, one key", "bench_verify_one_key", ({ message }) => [
      sign(null, message, signer),
      one.publicKey,
      message,
    ]),
  ];
}

export const race: Race = { family: "curve25519", contests };
