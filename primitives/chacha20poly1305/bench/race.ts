import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { lengthChart, lengthContests } from "../../../bench/primitives/lengths.js";
import { awsLc, libjade, libsodium, openssl, opensslCore } from "../../../bench/primitives/peers.js";
import { graviola, ring } from "../../../bench/primitives/rust-peers.js";

const SOURCE = raceFile("chacha20poly1305");

function contests(includeFolder: string): Contest[] {
  const inC = [
    ourEntrant(SOURCE, includeFolder),
    ...[awsLc, openssl, opensslCore, libsodium].map((peer) => peer(SOURCE)),
  ];
  const jade = ["ref", "avx", "avx2"].map((variant) => libjade(SOURCE, "chacha20", variant));
  return [
    ...lengthContests("ChaCha20", "bench_chacha20", [...inC, ...jade]),
    ...lengthContests("AEAD seal", "bench_seal", [...inC, ring, graviola]),
    ...lengthContests("AEAD open", "bench_open", [...inC, ring, graviola]),
  ];
}

export const race: Race = { family: "symmetric", contests, chart: lengthChart };
