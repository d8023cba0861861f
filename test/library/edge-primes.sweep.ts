/** A library for every prime of edge-primes.ts. FILTER picks by substring. */

import { test } from "node:test";
import { assertRightAtEdge, edgePrimes } from "./edge-primes.js";

for (const edge of edgePrimes().filter(({ why }) => why.includes(process.env.FILTER ?? ""))) {
  test(`a library is right with ${edge.why}`, () => assertRightAtEdge(edge));
}
