/** The races of Ed25519. */

import { against, type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { boringsslCurve25519, libsodium } from "../../../bench/primitives/peers.js";
import { signed } from "../self-test.js";

const SOURCE = raceFile("ed25519");
const INPUTS = 512;
const MESSAGE_BYTES = 32;

function contests(includeFolder: string): Contest[] {
  const peers = [libsodium(SOURCE), ...boringsslCurve25519(SOURCE)];
  const samples = Array.from({ length: INPUTS }, (_, i) => signed(2 + i, MESSAGE_BYTES));
  const contest = (name: string, entry: string, input: (sample: (typeof samples)[0]) => Buffer[]) => ({
    name: `Ed25519 ${name}`,
    entry,
    inputs: samples.map((sample) => Buffer.concat(input(sample))),
    length: MESSAGE_BYTES,
    outputBytes: 96,
    entrants: [ourEntrant(SOURCE, includeFolder), ...peers],
  });
  const targets = [against(peers, 1.15)];
  return [
    contest("keys", "bench_keypair", ({ seed }) => [seed]),
    contest("sign", "bench_sign", ({ secretKey, message }) => [secretKey, message]),
    {
      ...contest("sign, expanded key", "bench_sign_one_key", ({ message }) => [samples[0].secretKey, message]),
      targets,
    },
    {
      ...contest("verify", "bench_verify", ({ signature, publicKey, message }) => [signature, publicKey, message]),
      targets,
    },
  ];
}

export const race: Race = { family: "curve25519", contests };
