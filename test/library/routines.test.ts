/** A field's library exists only if its options pass some tests. They must pass for every prime, and be able to fail. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cApi } from "../../emitter/c/library/print.js";
import { type FieldChoice, fieldInfo } from "../../fields/contracts.js";
import { exponentChain } from "../../fields/exponents.js";
import { fieldLibrary } from "../../fields/library.js";
import { parseField } from "../../fields/modulus.js";
import type { LibraryChoice } from "../../ir/procedure.js";
import { describeLibraries } from "../../toolchain/library.js";

async function libraryOf(prime: string, choice: Omit<FieldChoice, "modulus"> = {}) {
  const { modulus } = parseField(prime);
  const field = await fieldInfo({ ...choice, modulus });
  const { library, functions } = cApi(field, await fieldLibrary(field));
  return { library: library as LibraryChoice, routines: functions.flatMap((f) => ("routine" in f ? f.routine : [])) };
}

for (const [prime, choice] of [
  ...["3", "5", "7", "13", "17", "113", "257", "2^61 - 1", "2^64 - 59", "2^64 + 13"].map((p) => [p, {}] as const),
  ["2^127 - 1", { strategy: "saturated" }],
  ["2^127 - 1", { strategy: "unsaturated", limbs: 15 }],
  ["2^152 - 17", { strategy: "dettman" }],
] as const) {
  test(`the library of ${prime} ${JSON.stringify(choice)} exports just the functions of the API`, async () => {
    const { library, routines } = await libraryOf(prime, choice);
    const [{ exported }] = await describeLibraries([library]);
    assert.deepEqual([...exported].sort(), routines.sort());
  });
}

for (const [what, options] of [
  ["a chain for another inverse", { inverse: await exponentChain(110n) }],
  ["a chain for another root", { root: await exponentChain(2n) }],
  ["no chain for its root", { root: null }],
  ["a root of unity of half the order", { rootOfUnity: 18n }],
  ["a generator that is a square", { slices: { generator: 4n, batches: [], tileBits: 0 } }],
] as const) {
  test(`there is no library of 113 with ${what}`, async () => {
    const { library } = await libraryOf("113");
    await assert.rejects(describeLibraries([{ ...library, ...options }]), /fail a test that its theorem needs/);
  });
}
