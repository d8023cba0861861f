/** What every build of p256.h must answer. */

import { ECDH } from "node:crypto";
import {
  bytes,
  type Call,
  type Case,
  gives,
  hexOf,
  seededBytes,
  wycheproofCases,
} from "../../../test/primitives/kit.js";
import { partyOf } from "../self-test.js";

const CURVE = "prime256v1";
const P = 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn;
const ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

const bigEndian = (n: bigint) => bytes(n.toString(16).padStart(64, "0"));
const numberOf = (data: Buffer) => BigInt(`0x${hexOf(data)}`);
const refuses = (call: Call, ...lengths: number[]): Case => ({
  call,
  status: 0,
  outputs: lengths.map((length) => "00".repeat(length)),
});

/** RFC 5903, section 8.1. */
const initiator = bytes("c88f01f510d9ac3f70a292daa2316de544e9aab8afe84049c62a9c57862d1433");
const initiatorKey = bytes(`04 dad0b65394221cf9b051e1feca5787d098dfe637fc90b9ef945d0c3772581180
                               5271a0461cdb8252d61f1c456fa3e59ab1f45b33accf5f58389e0577b8990bb3`);
const responder = bytes("c6ef9c5d78ae012a011164acb397ce2088685d8f06bf9be0b283ab46476bee53");
const responderKey = bytes(`04 d12dfb5289c8d4f81208b70270398c342296970a0bccb74c736fc7554494bf63
                               56fbf3ca366cc23e8157854c13c58d6aac23f046ada30f8353e74f33039872ab`);
const shared = bytes("d6840f6b42f6edafd13116e0e12565202fef8e9ece7dce03812464d04b9442de");

export const rfcCases = (): Case[] => [
  gives(["public_key", initiator], initiatorKey),
  gives(["public_key", responder], responderKey),
  gives(["ecdh", initiator, responderKey], shared),
  gives(["ecdh", responder, initiatorKey], shared),
];

export const inPlaceCase = (): Case =>
  gives(
    ["in_place", initiator, responderKey],
    shared,
    Buffer.concat([shared, responderKey.subarray(32)]),
    initiatorKey,
  );

function agreeing(scalar: Buffer, point: Buffer): Case[] {
  const party = partyOf(scalar);
  return [
    gives(["public_key", scalar], party.getPublicKey()),
    gives(["ecdh", scalar, point], party.computeSecret(point)),
  ];
}

export function opensslCases(count: number, first = 0): Case[] {
  return Array.from({ length: count }, (_, index) => {
    const i = first + index;
    const point = partyOf(seededBytes(`peer ${i}`, 32)).getPublicKey(null, i % 2 ? "compressed" : "uncompressed");
    return agreeing(seededBytes(`scalar ${i}`, 32), point);
  }).flat();
}

/** Scalars near 0 and the order are where an addition could meet equal or opposite points. */
export function extremeScalars(reach = 70): Case[] {
  const near = Array.from({ length: reach }, (_, i) => BigInt(i + 1)).flatMap((k) => [k, ORDER - k]);
  const patterns = [2n ** 255n, 2n ** 255n - 1n, 2n ** 128n, ORDER / 2n, ORDER / 2n + 1n, 2n ** 255n / 31n];
  return [...near, ...patterns].flatMap((k) => agreeing(bigEndian(k), responderKey));
}

/** The first point at or after x, and the first x at or after it that has none. */
function around(x: bigint) {
  const pointAt = (at: bigint) => {
    try {
      return ECDH.convertKey(Buffer.concat([bytes("02"), bigEndian(at)]), CURVE) as Buffer;
    } catch {
      return undefined;
    }
  };
  const xs = Array.from({ length: 20 }, (_, i) => x + BigInt(i));
  return { point: xs.map(pointAt).find(Boolean), missing: xs.find((at) => !pointAt(at)) };
}

export function invalidCases(): Case[] {
  const { point: low, missing } = around(0n);
  const [x, y] = [low.subarray(1, 33), low.subarray(33)];
  const tagged = (tag: number, ...parts: Buffer[]) => Buffer.concat([Buffer.of(tag), ...parts]);
  const bad = [
    ...[0, 1, 32, 33, 64].map((length) => responderKey.subarray(0, length)),
    Buffer.concat([responderKey, Buffer.of(0)]),
    Buffer.of(0),
    tagged(4, Buffer.alloc(64)),
    ...[0, 2, 3, 5, 6, 7].map((tag) => tagged(tag, responderKey.subarray(1))),
    // A point of the curve, but for a coordinate that is not below p.
    tagged(4, bigEndian(numberOf(x) + P), y),
    tagged(2, bigEndian(numberOf(x) + P)),
    tagged(4, x, bigEndian(numberOf(y) + 1n)),
    tagged(4, x, bigEndian(P)),
    ...[2, 3].map((tag) => tagged(tag, bigEndian(missing))),
  ];
  return [
    gives(["is_valid", low]),
    ...agreeing(initiator, low),
    ...bad.flatMap((point) => [refuses(["is_valid", point]), refuses(["ecdh", initiator, point], 32)]),
    ...[0n, ORDER, ORDER + 1n, ORDER + 30n, 2n ** 256n - 1n].flatMap((k) => [
      refuses(["ecdh", bigEndian(k), responderKey], 32),
      refuses(["public_key", bigEndian(k)], 65),
    ]),
  ];
}

/** Its scalars are ASN.1 integers, of any length. A compressed point, which it finds "acceptable", is taken. */
export function wycheproofEcdh(): Case[] {
  const cases = wycheproofCases<Record<"private" | "public" | "shared", string>>("ecdh_secp256r1_ecpoint_test.json");
  return cases.map((item) => {
    const call: Call = ["ecdh", bigEndian(numberOf(bytes(item.private))), bytes(item.public)];
    return item.result === "invalid" ? refuses(call, 32) : gives(call, bytes(item.shared));
  });
}

export const knownCases = (): Case[] => [...rfcCases(), inPlaceCase(), ...opensslCases(4), ...invalidCases()];

export const secretCalls = (secret: string): Call[] => [
  ["ecdh", seededBytes(secret, 32), responderKey],
  ["ecdh", seededBytes(secret, 32), partyOf(responder).getPublicKey(null, "compressed")],
  ["public_key", seededBytes(secret, 32)],
];
