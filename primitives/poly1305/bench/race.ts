import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { lengthChart, lengthContests } from "../../../bench/primitives/lengths.js";
import { awsLc, libjade, libsodium, openssl, opensslCore } from "../../../bench/primitives/peers.js";

const SOURCE = raceFile("poly1305");

function contests(includeFolder: string): Contest[] {
  return lengthContests("Poly1305", "bench_poly1305", [
    ourEntrant(SOURCE, includeFolder),
    ...[awsLc, openssl, opensslCore, libsodium].map((peer) => peer(SOURCE)),
    ...["ref", "avx", "avx2"].map((variant) => libjade(SOURCE, "poly1305", variant)),
  ]);
}

export const race: Race = { family: "symmetric", contests, chart: lengthChart };
