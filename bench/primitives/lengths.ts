/** Races of functions of a message against OpenSSL and libsodium, from 16 bytes to 16 KiB. */

import { createHash } from "node:crypto";
import { lineChart } from "../../project/report/charts.js";
import { type Contest, type Outcome, ourEntrant, sharedLibrary } from "./contest.js";

const TABLED_LENGTHS = [64, 1024, 16384];
const LENGTHS = [16, 32, 64, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 4096, 8192, 16384];
/** The key, the nonce and the additional data come before the message. */
const HEADER_BYTES = 64;

/** The first word is left alone. The second is CPUID leaf 7, from which AVX512F and AVX512VL are cleared. */
const HELD_TO_AVX2 = { OPENSSL_ia32cap: "~0x0:~0x80010000" };

const PEERS = {
  OpenSSL: ["-DWITH_OPENSSL", "-lcrypto"],
  libsodium: ["-DWITH_LIBSODIUM", "-lsodium"],
  "OpenSSL below EVP": ["-DWITH_OPENSSL_CORE", "-l:libcrypto.a", "-Wl,--exclude-libs,ALL"],
};

/** A function of a key and a message. */
export interface Timed {
  readonly title: string;
  readonly entry: string;
  outputBytes(length: number): number;
}

const lengthText = (length: number) => (length % 1024 === 0 ? `${length / 1024} KiB` : `${length} B`);

export function lengthContests(source: string, includeFolder: string, functions: readonly Timed[]): Contest[] {
  const entrants = [
    ourEntrant(source, includeFolder),
    ...Object.entries(PEERS).map(([name, args]) => ({ name, build: () => sharedLibrary("cc", [source, ...args]) })),
    ourEntrant(source, includeFolder, "Fieldsmith without AVX2", "-DFIELDSMITH_FORCE_BASELINE"),
  ];
  return functions.flatMap(({ title, entry, outputBytes }) =>
    LENGTHS.map((length) => {
      const untabled = !TABLED_LENGTHS.includes(length);
      const input = createHash("shake128", { outputLength: HEADER_BYTES + length }).update(title);
      return {
        name: `${title}, ${lengthText(length)}`,
        entry,
        inputs: [input.digest()],
        length,
        outputBytes: outputBytes(length),
        entrants,
        targets: [1, 1.1].map((ratio) => ({ peers: ["OpenSSL", "libsodium"], ratio })),
        untabled,
        environment: HELD_TO_AVX2,
      };
    }),
  );
}

/** For each function, the cost of a byte and beside it the ratios, which the cost's wide range would hide. */
export function lengthChart(outcomes: readonly Outcome[], cpu: string): string {
  const peerNames = Object.keys(PEERS);
  const x = { label: "Bytes in the message (log scale)", log: true };
  const panels = [...new Set(outcomes.map(({ entry }) => entry))].flatMap((entry) => {
    const own = outcomes.filter((outcome) => outcome.entry === entry);
    const [title] = own[0].name.split(",");
    const linesOf = (names: readonly string[], y: (standing: Outcome["standings"][number], length: number) => number) =>
      names.map((name) => ({
        name,
        points: own.flatMap(({ length, standings }) =>
          standings.filter((each) => each.name === name).map((each) => [length, y(each, length)] as const),
        ),
      }));
    const cost = {
      title: `${title}: lower is faster`,
      x,
      y: { label: "Cycles a byte (log scale)", log: true },
      lines: linesOf(["Fieldsmith", ...peerNames], ({ cycles }, length) => cycles / length),
    };
    const ratios = {
      title: "Above the line, Fieldsmith is faster",
      x,
      y: { label: "The peer's cycles over ours", ratio: true, zero: true },
      lines: linesOf(peerNames, ({ ratio }) => ratio),
    };
    return [cost, ratios];
  });
  return lineChart({
    title: "Speed against the length of the message",
    subtitle: `${cpu}. One call with a new key. OpenSSL is held to AVX2.`,
    panels,
  });
}
