import { sign } from "node:crypto";
import { privateKeyOf, publicBytes } from "../shared/curve25519/node-keys.js";
import type { SelfTest } from "../shared/recipe.js";
import { expecting, flipped, seededBytes } from "../shared/self-test.js";

/** Sample i, with OpenSSL's answers. The first two seeds are all zeros and all ones. */
export function signed(i: number, length: number) {
  const seed = i < 2 ? Buffer.alloc(32, 255 * i) : seededBytes(`secret ${i}`, 32);
  const [message, signer] = [seededBytes(`message ${i}`, length), privateKeyOf("ed25519", seed)];
  const publicKey = publicBytes(signer);
  return {
    seed,
    publicKey,
    secretKey: Buffer.concat([seed, publicKey]),
    message,
    signature: sign(null, message, signer),
  };
}

/** Each of the two hashes of a signature ends on both sides of the last place that leaves room for its padding. */
const LENGTHS = [0, 1, 47, 48, 64, 79, 80, 300];

const wrappers = `static int sign_and_wipe(uint8_t *signature, uint8_t *afterwards, const uint8_t *message, size_t length,
                         const uint8_t *seed) {
  fieldsmith_ed25519_expanded_key key;
  fieldsmith_ed25519_expand(&key, seed);
  const int done = fieldsmith_ed25519_sign_expanded(signature, message, length, &key);
  fieldsmith_ed25519_wipe_expanded(&key);
  return done + 2 * fieldsmith_ed25519_sign_expanded(afterwards, message, length, &key);
}`;

export const selfTest: SelfTest = () => ({
  wrappers,
  calls: LENGTHS.flatMap((length, i) => {
    const { seed, publicKey, secretKey, message, signature } = signed(i, length);
    return [
      expecting("fieldsmith_ed25519_keypair", 0, { expected: publicKey }, { expected: secretKey }, seed),
      expecting("fieldsmith_ed25519_sign", 0, { expected: signature }, message, length, flipped(secretKey, 256 + i)),
      expecting("sign_and_wipe", 1, { expected: signature }, { expected: Buffer.alloc(64) }, message, length, seed),
      expecting("fieldsmith_ed25519_verify", 1, signature, message, length, publicKey),
      expecting("fieldsmith_ed25519_verify", 0, flipped(signature, 73 * i), message, length, publicKey),
    ];
  }),
});
