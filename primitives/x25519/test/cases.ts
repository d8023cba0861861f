/** What every build of x25519.h must answer. */

import { affine, smallOrderPoints } from "../../../test/primitives/edwards.js";
import {
  bytes,
  type Call,
  type Case,
  gives,
  littleEndian,
  seededBytes,
  wycheproofCases,
} from "../../../test/primitives/kit.js";
import { P } from "../../shared/curve25519/kernels.js";
import { exchange } from "../self-test.js";

export const iterated = (count: number, result: string) =>
  gives(["iterate", bytes(count.toString(16).padStart(6, "0"))], result);

/** RFC 7748, sections 5.2 and 6.1. */
export function rfcCases(): Case[] {
  const alice = bytes("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a");
  const bob = bytes("5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb");
  const alicePublic = bytes("8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a");
  const bobPublic = bytes("de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f");
  const shared = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742";
  const products = [
    [
      "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
      "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
      "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ],
    [
      "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
      "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
      "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ],
  ];
  return [
    ...products.map(([scalar, point, result]) => gives(["x25519", bytes(scalar), bytes(point)], result)),
    iterated(1, "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079"),
    iterated(1000, "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51"),
    gives(["x25519_base", alice], alicePublic, alicePublic),
    gives(["x25519_base", bob], bobPublic, bobPublic),
    gives(["x25519", alice, bobPublic], shared),
    gives(["x25519_in_place", bob, alicePublic], shared, shared),
  ];
}

export function opensslCases(count: number, first = 0): Case[] {
  return Array.from({ length: count }, (_, i) => exchange(first + i)).flatMap(
    ({ scalar, point, shared, publicKey }) => [
      gives(["x25519", scalar, point], shared),
      gives(["x25519", scalar, littleEndian(9, 32)], publicKey),
      gives(["x25519_base", scalar], publicKey, publicKey),
    ],
  );
}

export function smallOrderCases(): Case[] {
  const small = smallOrderPoints()
    .slice(1)
    .map(([, y, z]) => affine([z + y, 0n, z - y])[0]);
  return [...small, P - 1n, P, P + 1n, 1n << 255n].map((u) => ({
    ...gives(["x25519", seededBytes("scalar", 32), littleEndian(u, 32)], Buffer.alloc(32)),
    status: 0,
  }));
}

export function wycheproofX25519(): Case[] {
  return wycheproofCases<Record<"private" | "public" | "shared", string>>("x25519_test.json").map((item) => ({
    ...gives(["x25519", bytes(item.private), bytes(item.public)], item.shared),
    status: Number(/[^0]/.test(item.shared)),
  }));
}

/** The exchanges among those cases, in batches of 1, 2, 3 and so on. */
export function inBatches(cases: readonly Case[]): Case[] {
  const [left, batches] = [cases.filter(({ call }) => call[0] === "x25519"), []];
  while (left.length > 0) {
    const own = left.splice(0, batches.length + 1);
    const [scalars, points] = [1, 2].map((i) => Buffer.concat(own.map(({ call }) => call[i])));
    const status = Number(own.every((each) => each.status !== 0));
    batches.push({
      ...gives(["x25519_batch", scalars, points], own.map(({ outputs }) => outputs[0]).join("")),
      status,
    });
  }
  return batches;
}

/** All but the thousand iterations. */
export const knownCases = (): Case[] => [
  ...rfcCases().filter(({ call }) => call[0] !== "iterate"),
  ...opensslCases(10),
  ...smallOrderCases(),
  ...inBatches([...opensslCases(8), ...smallOrderCases()]),
];

export const secretCalls = (secret: string): Call[] => [
  ["x25519", seededBytes(secret, 32), seededBytes(`${secret} point`, 32)],
  ["x25519_base", seededBytes(secret, 32)],
  ["x25519_batch", seededBytes(secret, 19 * 32), seededBytes(`${secret} points`, 19 * 32)],
];
