import type { SelfTest } from "../shared/recipe.js";
import { expecting, flipped, fromLittleEndian, littleEndian, seededBytes } from "../shared/self-test.js";

/** Lengths on both sides of each change of kernel in the general code, and of any that a CPU may have. */
export const LENGTHS = [0, 1, 15, 16, 17, 40, 127, 128, 511, 512, 641, 1600, 2063];

/** RFC 8439, section 2.5, on big integers. */
export function tagOf(key: Buffer, message: Buffer): Buffer {
  const r = fromLittleEndian(key.subarray(0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  let sum = 0n;
  for (let i = 0; i < message.length; i += 16) {
    sum = ((sum + fromLittleEndian(Buffer.of(...message.subarray(i, i + 16), 1))) * r) % (2n ** 130n - 5n);
  }
  return littleEndian(sum + fromLittleEndian(key.subarray(16)), 16);
}

const wrappers = `static void in_pieces(uint8_t *tag, const uint8_t *message, size_t length, const uint8_t *key) {
  fieldsmith_poly1305_context context;
  fieldsmith_poly1305_init(&context, key);
  fieldsmith_poly1305_update(&context, message, length / 3);
  fieldsmith_poly1305_update(&context, message + length / 3, length - length / 3);
  fieldsmith_poly1305_final(&context, tag);
}`;

export const selfTest: SelfTest = () => ({
  wrappers,
  calls: LENGTHS.flatMap((length, i) =>
    // All ones give the largest limbs.
    [seededBytes(`input ${i}`, 32 + length), Buffer.alloc(32 + length, 255)].flatMap((input) => {
      const [key, message] = [input.subarray(0, 32), input.subarray(32)];
      const tag = tagOf(key, message);
      return [
        expecting("fieldsmith_poly1305", 0, { expected: tag }, message, length, key),
        expecting("in_pieces", 0, { expected: tag }, message, length, key),
        expecting("fieldsmith_poly1305_verify", 1, tag, message, length, key),
        expecting("fieldsmith_poly1305_verify", 0, flipped(tag, 10 * i), message, length, key),
      ];
    }),
  ),
});
