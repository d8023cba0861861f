/** Calls of symmetric.c whose answers are known, for any compiler and target. */

import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { fileURLToPath } from "node:url";
import { outputOf } from "../scratch.js";
import {
  bytes,
  type Call,
  type Exerciser,
  forcing,
  hexOf,
  includeFolder,
  scratchFile,
  seededBytes,
  WARNINGS,
} from "./kit.js";

/** What an output byte holds if nothing wrote it. */
export const UNTOUCHED = "a5";

const P = 2n ** 130n - 5n;
const ONES = 2n ** 128n - 1n;

export function littleEndian(value: bigint | number, length: number): Buffer {
  return Buffer.from(Array.from({ length }, (_, i) => Number((BigInt(value) >> BigInt(8 * i)) & 255n)));
}

const blocks = (...values: bigint[]) => Buffer.concat(values.map((value) => littleEndian(value, 16)));
const counting = (first: number, length: number) => Buffer.from(Array.from({ length }, (_, i) => first + i));

const SUNSCREEN = Buffer.from(
  "Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, sunscreen would be it.",
);

type MacCase = readonly [r: bigint, s: bigint, message: readonly bigint[], tag: bigint];

const LONG = [0xb9435e50d79435e3n, 0x1cd79435e50d79433n, 0n];

/** Vectors 5 to 11 of RFC 8439's appendix A.3. */
const CARRY_CASES: readonly MacCase[] = [
  [2n, 0n, [ONES], 3n],
  [2n, ONES, [2n], 3n],
  [1n, 0n, [ONES, ONES - 15n, 0x11n], 5n],
  [1n, 0n, [ONES, 0xfefefefefefefefefefefefefefefefbn, 0x01010101010101010101010101010101n], 0n],
  [2n, 0n, [ONES - 2n], ONES - 5n],
  [1n + 2n ** 66n, 0n, [...LONG, 1n], 0x55n * 2n ** 64n + 0x14n],
  [1n + 2n ** 66n, 0n, LONG, 0x13n],
];

/** The RFC's cases are too short for the vector code. With r = 1, these 64 blocks sum to about p or 2^130. */
function longCarryCases(): MacCase[] {
  return [-2n, -1n, 0n, 1n, 4n, 5n, 6n].map((offset) => {
    const message = [...Array<bigint>(60).fill(ONES), 0n, 0n, 0n, 0n];
    let missing = (((offset - 60n * ONES - 64n * 2n ** 128n) % P) + P) % P;
    for (let i = 60; i < 64; i++) {
      message[i] = missing < ONES ? missing : ONES;
      missing -= message[i];
    }
    return [1n, ONES, message, (((offset + P) % P) + ONES) & ONES];
  });
}

/** Lengths on both sides of each change of kernel. */
const LENGTHS = [0, 1, 64, 65, 128, 129, 192, 193, 256, 257, 448, 449, 511, 512, 1023, 1024, 1600, 5000];

export function assertKnownAnswers(exerciser: Exerciser): void {
  const cases: [Call, ...string[]][] = [
    [
      [
        "mac",
        bytes("85d6be7857556d337f4452fe42d506a8 0103808afb0db2fd4abff6af4149f51b"),
        Buffer.from("Cryptographic Forum Research Group"),
      ],
      "a8061dc1305136c6c22b8baf0c0127a9",
    ],
    [
      ["cipher", counting(0, 32), bytes("000000000000004a00000000"), littleEndian(1, 4), SUNSCREEN.subarray(0, 32)],
      "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c20a27afccfd9fae0b",
    ],
  ];
  for (const [r, s, message, tag] of [...CARRY_CASES, ...longCarryCases()]) {
    cases.push([["mac", blocks(r, s), blocks(...message)], hexOf(blocks(tag))]);
    cases.push([["mac_halves", blocks(r, s), blocks(...message)], hexOf(blocks(tag)), "wiped"]);
  }
  const [key, nonce, aad] = [counting(128, 32), bytes("070000004041424344454647"), bytes("50515253c0c1c2c3c4c5c6c7")];
  for (const message of [SUNSCREEN, ...LENGTHS.map((length) => seededBytes("message", length))]) {
    const peer = createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 });
    peer.setAAD(aad, { plaintextLength: message.length });
    const text = Buffer.concat([peer.update(message), peer.final()]);
    const tag = message === SUNSCREEN ? bytes("1ae10b594f09e26a7e902ecbd0600691") : peer.getAuthTag();
    cases.push([["seal", key, nonce, aad, message], hexOf(text), hexOf(tag)]);
    cases.push([["open", key, nonce, aad, text, tag], hexOf(message)]);
    cases.push([["cipher_halves", key, nonce, littleEndian(1, 4), message], hexOf(text), "wiped"]);
  }
  const answers = exerciser.answers(cases.map(([call]) => call));
  for (const [i, [[name, ...inputs], ...expected]] of cases.entries()) {
    const outputs = answers[i].outputs.map((hex, k) => (k === 1 && /^0{128,}$/.test(hex) ? "wiped" : hex));
    assert.deepEqual(outputs, expected, `${name} on inputs of ${inputs.map(({ length }) => length)} bytes`);
    assert.equal(answers[i].status, name === "cipher_halves" ? 0b011 : 1);
  }
}

/**
 * Every function at every kind of length, with keys and messages from `secret`. A ciphertext changes with the key, so
 * what depends on it may not stay on the stack either.
 */
export function secretCalls(exerciser: Exerciser, secret: string): Call[] {
  const [key, nonce, wrongTag] = [seededBytes(secret, 32), seededBytes("nonce", 12), seededBytes("tag", 16)];
  const seals = LENGTHS.map((length, i) => {
    const aad = seededBytes("aad", i === 1 ? 700 : 13);
    return ["seal", key, nonce, aad, seededBytes(`${secret} message`, length)] as const;
  });
  const sealed = exerciser.answers(seals);
  return seals.flatMap((seal, i): Call[] => {
    const [, , , aad, message] = seal;
    const [text, tag] = sealed[i].outputs.map(bytes);
    return [
      seal,
      ["open", key, nonce, aad, text, tag],
      ["open", key, nonce, aad, text, wrongTag],
      ["mac", key, message],
      ["mac_halves", key, message],
      ["mac_verify", key, message, wrongTag],
      ["cipher", key, nonce, littleEndian(7, 4), message],
      ["cipher_halves", key, nonce, littleEndian(7, 4), message],
    ];
  });
}

/** Builds and runs symmetric-lengths.c. */
export function assertEveryLength(implementation: string, splitStride: number, ...options: string[]): void {
  const source = fileURLToPath(new URL("../../../test/primitives/symmetric-lengths.c", import.meta.url));
  const program = scratchFile();
  const flags = [...WARNINGS, "-O2", forcing(implementation), ...options, "-I", includeFolder];
  outputOf("gcc", [...flags, source, "-lcrypto", "-lsodium", "-o", program]);
  const [name, compared] = outputOf(program, [String(splitStride)])
    .trim()
    .split(" ");
  assert.equal(name, implementation);
  assert.ok(Number(compared) > 200_000, `only ${compared} comparisons`);
}
