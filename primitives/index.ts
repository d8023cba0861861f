/** The names that a `[[primitive]]` table may have. Each recipe is loaded only when it is asked for. */

import type { Recipe } from "../project/recipe.js";

export const primitives: Readonly<Record<string, () => Promise<Recipe>>> = {
  x25519: async () => (await import("./recipes/curve25519.js")).x25519(),
  ed25519: async () => (await import("./recipes/curve25519.js")).ed25519(),
  poly1305: async () => (await import("./recipes/symmetric.js")).poly1305Recipe(),
  chacha20poly1305: async () => (await import("./recipes/symmetric.js")).chacha20Poly1305Recipe(),
  p256: async () => (await import("./recipes/p256.js")).p256(),
};
