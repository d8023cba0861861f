/** Races of functions of a message, from 16 bytes to 16 KiB. */

import { createCipheriv, createHash } from "node:crypto";
import { lineChart } from "../../project/report/charts.js";
import type { Contest, Entrant, Outcome, Standing } from "./contest.js";
import { fastestOfEach } from "./report.js";

/** 1,420 bytes is a full packet of WireGuard. */
const TABLED_LENGTHS = [64, 1420, 16384];
const LENGTHS = [16, 32, 64, 128, 192, 256, 384, 512, 768, 1024, 1420, 2048, 4096, 8192, 16384];
const MESSAGE_AT = 128;

const lengthText = (length: number) =>
  length % 1024 === 0 ? `${length / 1024} KiB` : `${length.toLocaleString("en")} B`;

/**
 * A key of 32 bytes, a nonce at 32, 13 bytes of additional data at 48, and the message. The tag at 64 makes the
 * message a valid ciphertext, and the tag at 80 makes its plaintext one.
 */
function inputOf(length: number): Buffer {
  const input = createHash("shake128", { outputLength: MESSAGE_AT + length }).digest();
  const seal = (plaintext: Buffer, tagAt: number) => {
    const [key, nonce] = [input.subarray(0, 32), input.subarray(32, 44)];
    const cipher = createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 });
    cipher.setAAD(input.subarray(48, 61), { plaintextLength: length });
    const ciphertext = Buffer.concat([cipher.update(plaintext), cipher.final()]);
    cipher.getAuthTag().copy(input, tagAt);
    return ciphertext;
  };
  seal(seal(input.subarray(MESSAGE_AT), 80), 64);
  return input;
}

export function lengthContests(title: string, entry: string, entrants: readonly Entrant[]): Contest[] {
  return LENGTHS.map((length) => ({
    name: `${title}, ${lengthText(length)}`,
    entry,
    inputs: [inputOf(length)],
    length,
    entrants,
    untabled: !TABLED_LENGTHS.includes(length),
  }));
}

/** For each function, the cost of a byte and beside it the ratios, which the cost's wide range would hide. */
export function lengthChart(outcomes: readonly Outcome[], cpu: string): string {
  const x = { label: "Bytes in the message (log scale)", log: true };
  const panels = [...new Set(outcomes.map(({ entry }) => entry))].flatMap((entry) => {
    const own = outcomes.filter((outcome) => outcome.entry === entry);
    const [title] = own[0].name.split(",");
    const [ours, ...peers] = new Set(own.flatMap(({ standings }) => standings.map(({ name }) => name)));
    const linesOf = (names: readonly string[], y: (standing: Standing, length: number) => number) =>
      names.map((name) => ({
        name,
        points: own.flatMap(({ length, standings }) =>
          fastestOfEach(standings)
            .filter((each) => each.name === name)
            .map((each) => [length, y(each, length)] as const),
        ),
      }));
    const cost = {
      title: `${title}: lower is faster`,
      x,
      y: { label: "Cycles a byte (log scale)", log: true },
      lines: linesOf([ours, ...peers], ({ cycles }, length) => cycles / length),
    };
    const ratios = {
      title: "Above the line, Fieldsmith is faster",
      x,
      y: { label: "The peer's cycles over ours", ratio: true, zero: true },
      lines: linesOf(peers, ({ ratio }) => ratio),
    };
    return [cost, ratios];
  });
  return lineChart({
    title: "Speed against the length of the message",
    subtitle: `${cpu}. Each library by its fastest way at that length.`,
    panels,
  });
}
