/** What every build of poly1305.h must answer. */

import { bytes, type Call, type Case, gives, littleEndian, seededBytes } from "../../../test/primitives/kit.js";
import { LENGTHS, tagOf } from "../self-test.js";

const P = 2n ** 130n - 5n;
const ONES = 2n ** 128n - 1n;
const CONTEXT_BYTES = 80;

const blocks = (...values: bigint[]) => Buffer.concat(values.map((value) => littleEndian(value, 16)));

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

/** At once, and in two halves, after which the context is wiped. */
function authenticating(key: Buffer, message: Buffer, tag: Buffer): Case[] {
  const half = message.length >> 1;
  return [
    gives(["mac", key, message], tag),
    gives(["verify", key, message, tag]),
    gives(["init", key]),
    gives(["update", message.subarray(0, half)]),
    gives(["update", message.subarray(half)]),
    gives(["final"], tag, Buffer.alloc(CONTEXT_BYTES)),
  ];
}

function seededCases(secret: string): Case[] {
  return [...LENGTHS, 5000].flatMap((length) => {
    const [key, message] = [seededBytes(secret, 32), seededBytes(`${secret} message`, length)];
    const refused = { ...gives(["verify", key, message, seededBytes("tag", 16)]), status: 0 };
    return [...authenticating(key, message, tagOf(key, message)), refused];
  });
}

export const knownCases = (): Case[] => [
  ...authenticating(
    bytes("85d6be7857556d337f4452fe42d506a8 0103808afb0db2fd4abff6af4149f51b"),
    Buffer.from("Cryptographic Forum Research Group"),
    bytes("a8061dc1305136c6c22b8baf0c0127a9"),
  ),
  ...[...CARRY_CASES, ...longCarryCases()].flatMap(([r, s, message, tag]) =>
    authenticating(blocks(r, s), blocks(...message), blocks(tag)),
  ),
  ...seededCases("key"),
];

export const secretCalls = (secret: string): Call[] => seededCases(secret).map(({ call }) => call);
