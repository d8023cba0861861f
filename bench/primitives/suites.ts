/** The groups of races, by the names that the command takes. */

import type { Suite } from "./contest.js";

export const suites: Readonly<Record<string, () => Promise<Suite>>> = {
  curve25519: async () => (await import("./curve25519.js")).suite,
  symmetric: async () => (await import("./symmetric.js")).symmetricSuite,
  p256: async () => (await import("./p256.js")).suite,
};
