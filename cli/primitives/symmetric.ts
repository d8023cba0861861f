/** The headers of RFC 8439: Poly1305, and ChaCha20 with the AEAD. They share Poly1305's kernels. */

import type { Recipe } from "../project/recipe.js";
import { primitiveRecipe } from "./recipe.js";
import { chacha20Jobs, poly1305Jobs } from "./symmetric-kernels.js";

export async function poly1305Recipe(): Promise<Recipe> {
  const title = ["Poly1305 (RFC 8439): a one-time authenticator, in constant time."];
  return primitiveRecipe({ name: "poly1305", title, kernels: await poly1305Jobs() });
}

export async function chacha20Poly1305Recipe(): Promise<Recipe> {
  const title = ["ChaCha20 and the AEAD ChaCha20-Poly1305 (RFC 8439), in constant time."];
  const [cipher, mac] = await Promise.all([chacha20Jobs(), poly1305Jobs()]);
  return primitiveRecipe({ name: "chacha20poly1305", title, kernels: { ...cipher, ...mac } });
}
