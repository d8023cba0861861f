/** What every build of x25519.h and ed25519.h must answer. */

import { createHash, createPrivateKey, createPublicKey, diffieHellman, type KeyObject, sign } from "node:crypto";
import {
  add,
  affine,
  BASE,
  multiple,
  ORDER,
  P,
  type Point,
  pointAt,
  smallOrderPoints,
} from "../../primitives/shared/curve25519/edwards.js";
import { bytes, type Call, type Case, hexOf, seededBytes, wycheproofCases } from "./kit.js";

const gives = (call: Call, ...outputs: (string | Uint8Array)[]): Case => ({
  call,
  status: 1,
  outputs: outputs.map((output) => (typeof output === "string" ? output.replace(/\s/g, "") : hexOf(output))),
});
const verdict = (valid: boolean, ...inputs: [signature: Buffer, message: Buffer, key: Buffer]): Case => ({
  call: ["verify", ...inputs],
  status: Number(valid),
  outputs: [],
});

const littleEndian = (n: bigint) => bytes(n.toString(16).padStart(64, "0")).reverse();
const numberOf = (data: Buffer) => BigInt(`0x${hexOf(Buffer.from(data).reverse())}`);
const NINE = littleEndian(9n);

export const iterated = (count: number, result: string) =>
  gives(["iterate", bytes(count.toString(16).padStart(6, "0"))], result);

/** RFC 7748, sections 5.2 and 6.1. */
function rfc7748(): Case[] {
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
    gives(["x25519_base", alice], alicePublic),
    gives(["x25519_base", bob], bobPublic),
    gives(["x25519", alice, bobPublic], shared),
    gives(["x25519_in_place", bob, alicePublic], shared, shared),
  ];
}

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

export const rfcCases = (): Case[] => [...rfc7748(), ...RFC_8032.flatMap((vector) => signing(vector.map(bytes)))];

/** Node's crypto module is OpenSSL. The last byte of the algorithm's identifier is 6e for X25519 and 70 for Ed25519. */
function opensslKey(algorithm: "6e" | "70", secret: Buffer): KeyObject {
  const key = Buffer.concat([bytes(`302e020100300506032b65${algorithm}04220420`), secret]);
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}

const publicBytes = (key: KeyObject) => createPublicKey(key).export({ format: "der", type: "spki" }).subarray(-32);

/** Case i signs i bytes, so a few hundred cases pass every way to end a block of SHA-512. */
export function opensslCases(count: number, first = 0): Case[] {
  return Array.from({ length: count }, (_, index) => {
    const i = first + index;
    const secret = i < 2 ? Buffer.alloc(32, 255 * i) : seededBytes(`secret ${i}`, 32);
    const [point, message] = [seededBytes(`point ${i}`, 32), seededBytes(`message ${i}`, i % 4096)];
    const [privateKey, signer] = [opensslKey("6e", secret), opensslKey("70", secret)];
    const key = Buffer.concat([bytes("302a300506032b656e032100"), point]);
    const shared = diffieHellman({ privateKey, publicKey: createPublicKey({ key, format: "der", type: "spki" }) });
    const [ours, publicKey, signature] = [publicBytes(privateKey), publicBytes(signer), sign(null, message, signer)];
    const inPlace = gives(
      ["in_place", secret, message],
      ours,
      publicKey,
      Buffer.concat([secret, publicKey]),
      signature,
    );
    return [
      gives(["x25519", secret, point], shared),
      gives(["x25519", secret, NINE], ours),
      gives(["x25519_base", secret], ours),
      ...signing([secret, publicKey, message, signature]),
      ...(message.length === 64 ? [inPlace] : []),
    ];
  }).flat();
}

function encoded(point: Point): Buffer {
  const [x, y] = affine(point);
  return littleEndian(y + ((x % 2n) << 255n));
}

/** A signature on the first of some messages whose k is a multiple of 8, so that points of small order drop out. */
function forged(r: bigint, rBytes: Buffer, a: bigint, key: Buffer, wanted = 0n): [Buffer, Buffer, Buffer] {
  for (let i = 0; ; i++) {
    const message = Buffer.from(`message ${i}`);
    const k = numberOf(createHash("sha512").update(rBytes).update(key).update(message).digest()) % ORDER;
    if (k % 8n === wanted) return [Buffer.concat([rBytes, littleEndian((r + k * a) % ORDER)]), message, key];
  }
}

/** The signatures with a large S or a point of small order satisfy the group equation, and must still be refused. */
export function edgeCases(): Case[] {
  const [a, r] = [1234567n, 7654321n];
  const [key, nonce] = [a, r].map((scalar) => encoded(multiple(scalar, BASE)));
  const small = smallOrderPoints();
  const honest = forged(r, nonce, a, key);
  const withS = (s: bigint) => verdict(false, Buffer.concat([nonce, littleEndian(s)]), honest[1], key);
  const mixedKey = encoded(add(multiple(a, BASE), small[1]));
  const noncanonicalSmall = [P, P + 1n, 1n + (1n << 255n), P - 1n + (1n << 255n)].map(littleEndian);
  const offCurve = [2n, 3n, 4n, 5n, 6n, 7n, 8n].filter((y) => !pointAt(y)).map(littleEndian);
  const smallU = small.slice(1).map((point) => affine([point[2] + point[1], 0n, point[2] - point[1]])[0]);
  const scalar = seededBytes("scalar", 32);
  return [
    verdict(true, ...honest),
    ...[1n, 2n, 8n, 14n].map((times) => withS(numberOf(honest[0].subarray(32)) + times * ORDER)),
    ...[...small.map(encoded), ...noncanonicalSmall].map((weak) => verdict(false, ...forged(r, nonce, 0n, weak))),
    verdict(false, ...forged(0n, encoded(small[0]), a, key)),
    ...[1n, 2n, 4n].map((k) => verdict(false, ...forged(0n, encoded(small[8 - Number(k)]), a, mixedKey, k))),
    // The equation has no cofactor.
    verdict(true, ...forged(r, nonce, a, mixedKey)),
    verdict(false, ...forged(r, nonce, a, mixedKey, 1n)),
    ...offCurve.map((bad) => verdict(false, ...forged(r, nonce, a, bad))),
    ...offCurve.map((bad) => verdict(false, ...forged(r, bad, a, key))),
    ...[0n, ORDER - 1n, ORDER, 2n ** 256n - 1n].map(withS),
    ...[...smallU, P - 1n, P, P + 1n, 1n << 255n].map((u) => ({
      ...gives(["x25519", scalar, littleEndian(u)], Buffer.alloc(32)),
      status: 0,
    })),
  ];
}

/** A valid signature with each one bit of it, of its key or of its message flipped. */
export function flippedCases(): Case[] {
  const [, key, message, signature] = RFC_8032[2].map(bytes);
  return Array.from({ length: 8 * 98 }, (_, bit) => {
    const all = Buffer.concat([signature, message, key]);
    all[bit >> 3] ^= 1 << (bit & 7);
    return verdict(false, all.subarray(0, 64), all.subarray(64, 66), all.subarray(66));
  });
}

export function wycheproofX25519(): Case[] {
  return wycheproofCases<Record<"private" | "public" | "shared", string>>("x25519_test.json").map((item) => ({
    ...gives(["x25519", bytes(item.private), bytes(item.public)], item.shared),
    status: Number(/[^0]/.test(item.shared)),
  }));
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

/** One call of every function. Verification has no secret, and is here for its depth of stack. */
export function secretCalls(secret: string): Call[] {
  const [, key, message, signature] = RFC_8032[2].map(bytes);
  return [
    ["x25519", seededBytes(secret, 32), seededBytes(`${secret} point`, 32)],
    ["x25519_base", seededBytes(secret, 32)],
    ["keypair", seededBytes(secret, 32)],
    ["sign", seededBytes(secret, 64), seededBytes("message", 200)],
    ["verify", signature, message, key],
  ];
}
