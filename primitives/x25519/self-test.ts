import { diffieHellman } from "node:crypto";
import { peerKeyOf, privateKeyOf, publicBytes } from "../shared/curve25519/node-keys.js";
import type { SelfTest } from "../shared/recipe.js";
import { expecting, littleEndian, seededBytes } from "../shared/self-test.js";

/** Sample i, with OpenSSL's answers. The first two scalars are all zeros and all ones. */
export function exchange(i: number) {
  const scalar = i < 2 ? Buffer.alloc(32, 255 * i) : seededBytes(`secret ${i}`, 32);
  const [point, privateKey] = [seededBytes(`point ${i}`, 32), privateKeyOf("x25519", scalar)];
  const shared = diffieHellman({ privateKey, publicKey: peerKeyOf(point) });
  return { scalar, point, shared, publicKey: publicBytes(privateKey) };
}

/** If `small` is among them, the point there has small order. */
function batch(count: number, over?: number, small?: number) {
  const zeros = Buffer.alloc(32);
  const all = Array.from({ length: count }, (_, i) => ({
    ...exchange(i),
    ...(i === small && { point: zeros, shared: zeros }),
  }));
  const [expected, scalars, points] = (["shared", "scalar", "point"] as const).map((part) =>
    Buffer.concat(all.map((each) => each[part])),
  );
  return expecting("fieldsmith_x25519_batch", Number(small === undefined), { expected, over }, scalars, points, count);
}

export const selfTest: SelfTest = () => ({
  calls: Array.from({ length: 12 }, (_, i) => exchange(i))
    .flatMap(({ scalar, point, shared, publicKey }, i) => [
      expecting("fieldsmith_x25519", 1, { expected: shared, over: [undefined, 1, 2][i % 3] }, scalar, point),
      expecting("fieldsmith_x25519_base", 0, { expected: publicKey, over: [undefined, 1][i % 2] }, scalar),
      // The points 0 and 1 have small order.
      ...(i < 2
        ? [expecting("fieldsmith_x25519", 0, { expected: Buffer.alloc(32) }, scalar, littleEndian(i, 32))]
        : []),
    ])
    .concat(batch(0), batch(11, 1), batch(8, 2, 5), batch(7, undefined, 6), batch(20, 1, 13)),
});
