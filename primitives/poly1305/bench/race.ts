import { type Contest, ourEntrant, type Race, raceFile } from "../../../bench/primitives/contest.js";
import { lengthChart, lengthContests } from "../../../bench/primitives/lengths.js";

const SOURCE = raceFile("poly1305");

function contests(includeFolder: string): Contest[] {
  // Where its line crosses that of the scalar code is where to switch.
  const early = ourEntrant(
    SOURCE,
    includeFolder,
    "Fieldsmith, vectors from 128 B",
    "-DFIELDSMITH_POLY1305_VECTOR_BYTES=128",
  );
  return lengthContests(SOURCE, includeFolder, [
    { title: "Poly1305", entry: "bench_poly1305", outputBytes: () => 16 },
  ]).map((contest) =>
    contest.length >= 128 && contest.length <= 512 ? { ...contest, entrants: [...contest.entrants, early] } : contest,
  );
}

export const race: Race = { family: "symmetric", contests, chart: lengthChart };
