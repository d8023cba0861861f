import { type Race, raceFile } from "../../../bench/primitives/contest.js";
import { lengthChart, lengthContests } from "../../../bench/primitives/lengths.js";

export const race: Race = {
  family: "symmetric",
  contests: (includeFolder) =>
    lengthContests(raceFile("chacha20poly1305"), includeFolder, [
      { title: "ChaCha20", entry: "bench_chacha20", outputBytes: (length) => length },
      { title: "ChaCha20-Poly1305", entry: "bench_aead", outputBytes: (length) => length + 16 },
    ]),
  chart: lengthChart,
};
