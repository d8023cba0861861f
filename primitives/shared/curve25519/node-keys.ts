/** Keys of X25519 and Ed25519 for Node's crypto module, which is OpenSSL. */

import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";

/** The last byte of each algorithm's object identifier. */
const IDENTIFIERS = { x25519: "6e", ed25519: "70" };

const withHeader = (hex: string, key: Uint8Array) => Buffer.concat([Buffer.from(hex, "hex"), key]);

export function privateKeyOf(algorithm: keyof typeof IDENTIFIERS, secret: Uint8Array): KeyObject {
  const key = withHeader(`302e020100300506032b65${IDENTIFIERS[algorithm]}04220420`, secret);
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}

export function peerKeyOf(point: Uint8Array): KeyObject {
  const key = withHeader(`302a300506032b65${IDENTIFIERS.x25519}032100`, point);
  return createPublicKey({ key, format: "der", type: "spki" });
}

export function publicBytes(key: KeyObject): Buffer {
  return createPublicKey(key).export({ format: "der", type: "spki" }).subarray(-32);
}
