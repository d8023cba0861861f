import assert from "node:assert/strict";
import { test } from "node:test";
import { committedLibrary, forcing, leaks } from "./libraries.js";

// Valgrind runs ADX code but hides it from CPUID, so each implementation is forced.
for (const [name, ...command] of [
  ["p256", "gcc", "-O1", forcing("adx")],
  ["curve25519", "clang", "-O2", forcing("baseline")],
  ["ed25519_scalar", "clang", "-O3", forcing("portable")],
  ["poly1305", "gcc", "-O2", forcing("portable")],
  ["curve25519", "gcc", "-O0", forcing("portable"), "-DFIELDSMITH_NO_INT128"],
]) {
  test(`no branch or address of ${name}.h depends on a secret under ${command.join(" ")}`, async () => {
    const { leaked, report } = leaks(await committedLibrary(name), command);
    assert.ok(!leaked, report);
  });
}

for (const [plant, message] of [
  ["BRANCH", /Conditional jump or move depends on uninitialised/],
  ["ADDRESS", /Use of uninitialised value/],
] as const) {
  test(`valgrind finds a planted secret ${plant.toLowerCase()}`, async () => {
    const { leaked, report } = leaks(await committedLibrary("poly1305"), ["gcc", "-O0", `-DPLANT_${plant}`]);
    assert.ok(leaked);
    assert.match(report, message);
  });
}
