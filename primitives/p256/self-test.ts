import { createECDH, type ECDH } from "node:crypto";
import type { SelfTest } from "../shared/recipe.js";
import { expecting, flipped, seededBytes } from "../shared/self-test.js";

/** Node's crypto module is OpenSSL. */
export function partyOf(scalar: Uint8Array): ECDH {
  const party = createECDH("prime256v1");
  party.setPrivateKey(scalar);
  return party;
}

export const selfTest: SelfTest = () => ({
  calls: Array.from({ length: 6 }, (_, i) => {
    const [scalar, peer] = [seededBytes(`scalar ${i}`, 32), partyOf(seededBytes(`peer ${i}`, 32))];
    const point = Buffer.from(peer.getPublicKey("hex", i % 2 ? "compressed" : "uncompressed"), "hex");
    const [party, offCurve] = [partyOf(scalar), flipped(peer.getPublicKey(), 8 + 99 * i)];
    const shared = { expected: party.computeSecret(point), over: i < 3 ? undefined : 1 };
    const outOfRange = Buffer.alloc(32, 255 * i);
    return [
      expecting("fieldsmith_p256_public_key", 1, { expected: party.getPublicKey() }, scalar),
      expecting("fieldsmith_p256_ecdh", 1, shared, scalar, point, point.length),
      expecting("fieldsmith_p256_is_valid_point", 1, point, point.length),
      expecting("fieldsmith_p256_is_valid_point", 0, offCurve, 65),
      expecting("fieldsmith_p256_ecdh", 0, { expected: Buffer.alloc(32) }, scalar, offCurve, 65),
      ...(i < 2 ? [expecting("fieldsmith_p256_public_key", 0, { expected: Buffer.alloc(65) }, outOfRange)] : []),
    ];
  }).flat(),
});
