/**
 * The primitives, by the names that a `[[primitive]]` table may have. Each is the folder of that name, with its public
 * declarations in api.h, its `recipe` in recipe.ts, its tests in test/ and its race in bench/.
 */

import type { Recipe } from "../project/recipe.js";

const NAMES = ["x25519", "ed25519", "poly1305", "chacha20poly1305", "p256"];

/** A recipe is loaded only when it is asked for. */
export const primitives: Readonly<Record<string, () => Promise<Recipe>>> = Object.fromEntries(
  NAMES.map((name) => [name, async () => (await import(`./${name}/recipe.js`)).recipe()]),
);
