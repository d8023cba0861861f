/** What every build of ed25519.h must answer. */

import { createHash } from "node:crypto";
import {
  add,
  affine,
  BASE,
  multiple,
  type Point,
  pointAt,
  smallOrderPoints,
} from "../../../test/primitives/edwards.js";
import {
  bytes,
  type Call,
  type Case,
  flipped,
  gives,
  littleEndian,
  seededBytes,
  wycheproofCases,
} from "../../../test/primitives/kit.js";
import { ORDER, P } from "../../shared/curve25519/kernels.js";
import { fromLittleEndian } from "../../shared/self-test.js";
import { signed } from "../self-test.js";

const verdict = (valid: boolean, ...inputs: [signature: Buffer, message: Buffer, key: Buffer]): Case => ({
  call: ["verify", ...inputs],
  status: Number(valid),
  outputs: [],
});

const encodedNumber = (n: bigint) => littleEndian(n, 32);

/** RFC 8032, section 7.1: the seed, the public key, the message and the signature. */
const RFC_8032 = [
  [
    "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
    "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
    "",
    `e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155
     5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b`,
  ],
  [
    "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb",
    "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
    "72",
    `92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da
     085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00`,
  ],
  [
    "c5aa8df43f9f837bedb7442f31dcb7b166d38535076f094b85ce3a2e0b4458f7",
    "fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025",
    "af82",
    `6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac
     18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a`,
  ],
  [
    "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96dca3d42",
    "ec172b93ad5e563bf4932c70e1245034c35467ef2efd4d64ebf819683467e2bf",
    createHash("sha512").update("abc").digest("hex"),
    `dc2a4459e7369633a52b1bf277839a00201009a3efbf3ecb69bea2186c26b589
     09351fc9ac90b3ecfdfbc7c66431e0303dca179c138ac17ad9bef1177331a704`,
  ],
];

function signing([seed, publicKey, message, signature]: readonly Buffer[]): Case[] {
  const secretKey = Buffer.concat([seed, publicKey]);
  return [
    gives(["keypair", seed], publicKey, secretKey),
    gives(["sign", secretKey, message], signature),
    verdict(true, signature, message, publicKey),
  ];
}

export const rfcCases = (): Case[] => RFC_8032.flatMap((vector) => signing(vector.map(bytes)));

/** Case i signs i bytes, so a few hundred cases pass every way to end a block of SHA-512. */
export function opensslCases(count: number, first = 0): Case[] {
  return Array.from({ length: count }, (_, i) => signed(first + i, (first + i) % 4096)).flatMap(
    ({ seed, publicKey, secretKey, message, signature }) => [
      ...signing([seed, publicKey, message, signature]),
      ...(message.length === 64 ? [gives(["in_place", seed, message], publicKey, secretKey, signature)] : []),
    ],
  );
}

/** Whatever the second half of a secret key holds, the signature is that of its seed. */
export function secondHalfCases(): Case[] {
  const { seed, publicKey, message, signature } = signed(2, 1);
  const halves = [Buffer.alloc(32), flipped(publicKey, 64), signed(3, 0).publicKey];
  return halves.map((half) => gives(["sign", Buffer.concat([seed, half]), message], signature));
}

/** An expanded key signs any number of messages, and none once it is wiped. */
export function expandedCases(): Case[] {
  const refused = { ...gives(["sign_expanded", Buffer.of(1)], Buffer.alloc(64)), status: 0 };
  return [2, 3].flatMap((i) => [
    gives(["expand", signed(i, 0).seed]),
    ...[0, 48, 200]
      .map((length) => signed(i, length))
      .map((own) => gives(["sign_expanded", own.message], own.signature)),
    gives(["wipe_expanded"], Buffer.alloc(100)),
    refused,
  ]);
}

function encoded(point: Point): Buffer {
  const [x, y] = affine(point);
  return encodedNumber(y + ((x % 2n) << 255n));
}

/** A signature on the first of some messages whose k is a multiple of 8, so that points of small order drop out. */
function forged(r: bigint, rBytes: Buffer, a: bigint, key: Buffer, wanted = 0n): [Buffer, Buffer, Buffer] {
  for (let i = 0; ; i++) {
    const message = Buffer.from(`message ${i}`);
    const k = fromLittleEndian(createHash("sha512").update(rBytes).update(key).update(message).digest()) % ORDER;
    if (k % 8n === wanted) return [Buffer.concat([rBytes, encodedNumber((r + k * a) % ORDER)]), message, key];
  }
}

/** The signatures with a large S or a point of small order satisfy the group equation, and must still be refused. */
export function edgeCases(): Case[] {
  const [a, r] = [1234567n, 7654321n];
  const [key, nonce] = [a, r].map((scalar) => encoded(multiple(scalar, BASE)));
  const small = smallOrderPoints();
  const honest = forged(r, nonce, a, key);
  const withS = (s: bigint) => verdict(false, Buffer.concat([nonce, encodedNumber(s)]), honest[1], key);
  const mixedKey = encoded(add(multiple(a, BASE), small[1]));
  const noncanonicalSmall = [P, P + 1n, 1n + (1n << 255n), P - 1n + (1n << 255n)].map(encodedNumber);
  const offCurve = [2n, 3n, 4n, 5n, 6n, 7n, 8n].filter((y) => !pointAt(y)).map(encodedNumber);
  return [
    verdict(true, ...honest),
    ...[1n, 2n, 8n, 14n].map((times) => withS(fromLittleEndian(honest[0].subarray(32)) + times * ORDER)),
    ...[...small.map(encoded), ...noncanonicalSmall].map((weak) => verdict(false, ...forged(r, nonce, 0n, weak))),
    verdict(false, ...forged(0n, encoded(small[0]), a, key)),
    ...[1n, 2n, 4n].map((k) => verdict(false, ...forged(0n, encoded(small[8 - Number(k)]), a, mixedKey, k))),
    // The equation has no cofactor.
    verdict(true, ...forged(r, nonce, a, mixedKey)),
    verdict(false, ...forged(r, nonce, a, mixedKey, 1n)),
    ...offCurve.map((bad) => verdict(false, ...forged(r, nonce, a, bad))),
    ...offCurve.map((bad) => verdict(false, ...forged(r, bad, a, key))),
    ...[0n, ORDER - 1n, ORDER, 2n ** 256n - 1n].map(withS),
  ];
}

/** A valid signature with each one bit of it, of its key or of its message flipped. */
export function flippedCases(): Case[] {
  const [, key, message, signature] = RFC_8032[2].map(bytes);
  return Array.from({ length: 8 * 98 }, (_, bit) => {
    const all = flipped(Buffer.concat([signature, message, key]), bit);
    return verdict(false, all.subarray(0, 64), all.subarray(64, 66), all.subarray(66));
  });
}

/** The function takes 64 bytes. A signature of another length is its caller's to refuse, and must be an invalid one. */
export function wycheproofEd25519(): Case[] {
  const cases = wycheproofCases<{ msg: string; sig: string }, { publicKey: { pk: string } }>("ed25519_test.json");
  return cases.flatMap(({ msg, sig, group, result, tcId }) => {
    if (sig.length === 128) return [verdict(result === "valid", bytes(sig), bytes(msg), bytes(group.publicKey.pk))];
    if (result !== "invalid") throw new Error(`case ${tcId} is valid with a signature of another length`);
    return [];
  });
}

export const knownCases = (): Case[] => [
  ...rfcCases(),
  ...opensslCases(10, 60),
  ...edgeCases(),
  ...secondHalfCases(),
  ...expandedCases(),
];

/** One call of every function. Verification has no secret, and is here for its depth of stack. */
export function secretCalls(secret: string): Call[] {
  const [, key, message, signature] = RFC_8032[2].map(bytes);
  return [
    ["keypair", seededBytes(secret, 32)],
    ["sign", seededBytes(secret, 64), seededBytes("message", 200)],
    ["expand", seededBytes(secret, 32)],
    ["sign_expanded", seededBytes("message", 200)],
    ["verify", signature, message, key],
  ];
}
