import { createCipheriv } from "node:crypto";
import type { SelfTest } from "../shared/recipe.js";
import { expecting, flipped, seededBytes, UNWRITTEN } from "../shared/self-test.js";

/** Lengths on both sides of each change of kernel. */
export const LENGTHS = [
  0, 1, 64, 65, 128, 129, 192, 193, 256, 257, 448, 449, 511, 512, 700, 960, 961, 1024, 1600, 2100,
];

/** Node's crypto module is OpenSSL. The text is also ChaCha20's alone, from the counter 1. */
export function sealed(key: Buffer, nonce: Buffer, aad: Buffer, message: Buffer): { text: Buffer; tag: Buffer } {
  const cipher = createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 });
  cipher.setAAD(aad, { plaintextLength: message.length });
  return { text: Buffer.concat([cipher.update(message), cipher.final()]), tag: cipher.getAuthTag() };
}

const wrappers = `static int in_pieces(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *key,
                     const uint8_t *nonce) {
  fieldsmith_chacha20_context context;
  fieldsmith_chacha20_init(&context, key, nonce, 1);
  const int done = fieldsmith_chacha20_update(&context, out, in, length / 3) &&
                   fieldsmith_chacha20_update(&context, out + length / 3, in + length / 3, length - length / 3);
  fieldsmith_chacha20_final(&context);
  return done && !fieldsmith_chacha20_update(&context, out, in, 1);
}`;

export const selfTest: SelfTest = () => ({
  wrappers,
  calls: LENGTHS.flatMap((length, i) => {
    const [key, nonce] = [seededBytes(`key ${i}`, 32), seededBytes(`nonce ${i}`, 12)];
    const [aad, message] = [seededBytes("aad", i === 1 ? 700 : i), seededBytes("message", length)];
    const { text, tag } = sealed(key, nonce, aad, message);
    const [rest, over] = [[length, aad, aad.length, key, nonce], i % 2 ? 2 : undefined];
    const untouched = { expected: Buffer.alloc(length, UNWRITTEN) };
    return [
      expecting(
        "fieldsmith_chacha20poly1305_encrypt",
        1,
        { expected: text, over },
        { expected: tag },
        message,
        ...rest,
      ),
      expecting("fieldsmith_chacha20poly1305_decrypt", 1, { expected: message, over }, tag, text, ...rest),
      expecting("fieldsmith_chacha20poly1305_decrypt", 0, untouched, flipped(tag, 6 * i), text, ...rest),
      expecting("fieldsmith_chacha20", 1, { expected: text }, message, length, key, nonce, 1),
      expecting("in_pieces", 1, { expected: text }, message, length, key, nonce),
    ];
  }),
});
