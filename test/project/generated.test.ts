import assert from "node:assert/strict";
import { test } from "node:test";
import { modelRangesOf } from "../../ir/microarchitecture.js";
import { readStore } from "../../project/store/store.js";
import { generatedFolder } from "../library/libraries.js";
import { fieldsmith } from "../scratch.js";

test("everything in generated/ is certified, and is what its manifest prints", () => {
  const result = fieldsmith(["verify", generatedFolder, "--json"], { timeout: 600_000 });
  const { libraries, others, error } = JSON.parse(result.stdout);
  assert.equal(result.status, 0, error ?? [...libraries, ...others].flatMap(({ problems }) => problems).join("\n"));
  const names = libraries.map(({ name }) => name);
  assert.deepEqual(names, ["curve25519", "ed25519_scalar", "p256", "p256_scalar", "poly1305"]);
  assert.deepEqual(
    [...libraries, ...others].flatMap(({ notes }) => notes),
    [],
  );
});

test("generated/ has records of real CPUs only", () => {
  const cpus = [...readStore(generatedFolder).values()].flatMap(({ races }) => races.map(({ cpu }) => cpu));
  assert.ok(cpus.length > 0);
  for (const cpu of new Set(cpus)) assert.notDeepEqual(modelRangesOf(cpu), [], cpu);
});
