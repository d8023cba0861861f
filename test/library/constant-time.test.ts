import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldTrial } from "../../project/self-test/field.js";
import type { Call } from "../../project/self-test/protocol.js";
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

for (const [what, statement, message] of [
  ["branch", "if (poly1305_is_zero(a)) sink = 1;", /Conditional jump or move depends on uninitialised/],
  ["address", "sink = a[a[0] & 1];", /Use of uninitialised value/],
] as const) {
  test(`valgrind finds a planted secret ${what}`, async () => {
    const library = await committedLibrary("poly1305");
    const wrappers = `static volatile uint64_t sink;\nstatic void planted(const uint64_t *a) { ${statement} }`;
    const call: Call = {
      function: "planted",
      arguments: [{ elementBytes: 8, elements: [1n, 2n, 3n] }],
      isRight: () => true,
    };
    const { leaked, report } = leaks(library, ["gcc", "-O0"], { ...fieldTrial(library, 1), wrappers, calls: [call] });
    assert.ok(leaked);
    assert.match(report, message);
  });
}
