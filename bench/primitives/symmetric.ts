/** Poly1305, ChaCha20 and their AEAD against OpenSSL and libsodium, from 16 bytes to 16 KiB. */

import { createHash } from "node:crypto";
import { lineChart } from "../../project/report/charts.js";
import {
  type Contest,
  type Entrant,
  type Outcome,
  ourEntrant,
  type Suite,
  sharedLibrary,
  sourceFile,
} from "./contest.js";

const functions = [
  { title: "Poly1305", entry: "bench_poly1305", outputBytes: () => 16 },
  { title: "ChaCha20", entry: "bench_chacha20", outputBytes: (length: number) => length },
  { title: "ChaCha20-Poly1305", entry: "bench_aead", outputBytes: (length: number) => length + 16 },
];

const TABLED_LENGTHS = [64, 1024, 16384];
const LENGTHS = [16, 32, 64, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 4096, 8192, 16384];
/** The key, the nonce and the additional data come before the message. */
const HEADER_BYTES = 64;

/** The first word is left alone. The second is CPUID leaf 7, from which AVX512F and AVX512VL are cleared. */
const HELD_TO_AVX2 = { OPENSSL_ia32cap: "~0x0:~0x80010000" };

const peer = (name: string, source: string, ...libraries: string[]): Entrant => ({
  name,
  build: () => sharedLibrary("cc", [sourceFile(source), ...libraries]),
});

const peers = [
  peer("OpenSSL", "symmetric_openssl.c", "-lcrypto"),
  peer("libsodium", "symmetric_sodium.c", "-lsodium"),
  peer("OpenSSL below EVP", "symmetric_openssl_core.c", "-l:libcrypto.a", "-Wl,--exclude-libs,ALL"),
];

const lengthText = (length: number) => (length % 1024 === 0 ? `${length / 1024} KiB` : `${length} B`);

function contests(includeFolder: string): Contest[] {
  const ours = (name: string, ...options: string[]) =>
    ourEntrant("symmetric_fieldsmith.c", includeFolder, name, ...options);
  const entrants = [ours("Fieldsmith"), ...peers, ours("Fieldsmith without AVX2", "-DFIELDSMITH_FORCE_BASELINE")];
  // Where its line crosses that of the scalar code is where to switch.
  const alwaysVector = ours("Fieldsmith, vectors from 128 B", "-DFIELDSMITH_POLY1305_VECTOR_BYTES=128");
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
        entrants:
          title === "Poly1305" && untabled && length >= 128 && length <= 512 ? [...entrants, alwaysVector] : entrants,
        targets: [1, 1.1].map((ratio) => ({ peers: ["OpenSSL", "libsodium"], ratio })),
        untabled,
        environment: HELD_TO_AVX2,
      };
    }),
  );
}

/** For each function, the cost of a byte and beside it the ratios, which the cost's wide range would hide. */
function chart(outcomes: readonly Outcome[], cpu: string): string {
  const peerNames = peers.map(({ name }) => name);
  const x = { label: "Bytes in the message (log scale)", log: true };
  const panels = functions.flatMap(({ title, entry }) => {
    const own = outcomes.filter((outcome) => outcome.entry === entry);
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
    return own.length > 0 ? [cost, ratios] : [];
  });
  return lineChart({
    title: "Speed against the length of the message",
    subtitle: `${cpu}. One call with a new key. OpenSSL is held to AVX2.`,
    panels,
  });
}

export const symmetricSuite: Suite = { contests, charts: (outcomes, cpu) => ({ symmetric: chart(outcomes, cpu) }) };
