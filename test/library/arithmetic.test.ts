import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import {
  agreesWithGmp,
  buildExerciser,
  committedLibrary,
  declaredFunctions,
  forcing,
  IMPLEMENTATIONS,
  type Library,
  newLibrary,
  runOracle,
} from "./libraries.js";

const hasAdx = hostCpu().instructionSets.includes("adx");

function everyImplementationAgrees(library: Library, cases: number): readonly string[] {
  return IMPLEMENTATIONS.flatMap((implementation) => {
    const program = buildExerciser(library, ["gcc", "-O0", forcing(implementation)]);
    const emulator = implementation === "adx" && !hasAdx ? ["qemu-x86_64", "-cpu", "max"] : [];
    const outcome = agreesWithGmp(library, [...emulator, program], cases);
    assert.equal(outcome.implementation, implementation);
    return outcome.checked;
  });
}

function wholeFieldAgrees(library: Library): void {
  const checked = everyImplementationAgrees(library, 100);
  const unchecked = declaredFunctions(library).filter((name) => !checked.includes(name));
  assert.deepEqual(unchecked, ["implementation"]);
}

for (const name of ["curve25519", "ed25519_scalar", "poly1305", "p256", "p256_scalar"]) {
  test(`every function of generated/${name}.h agrees with GMP, in all three implementations`, async () => {
    wholeFieldAgrees(await committedLibrary(name));
  });
}

for (const [what, field, ...options] of [
  ["p224, whose square roots take 95 corrections", "p224"],
  ["the strategy dettman", "secp256k1", "--strategy", "dettman"],
  ["a Fermat prime in one limb", "65537"],
]) {
  test(`every function agrees with GMP for ${what}`, async () => {
    wholeFieldAgrees(await newLibrary(field, ...options));
  });
}

for (const [field, name, sample] of [
  ["p256", "fiat_p256", "inv"],
  ["curve25519", "fiat_25519", "carry_scmul_121666"],
]) {
  test(`Fiat's API for ${field} has Fiat's prefix and agrees with GMP`, async () => {
    const library = await newLibrary(field, "--api", "fiat");
    assert.equal(library.record.name, name);
    assert.ok(everyImplementationAgrees(library, 60).includes(sample));
  });
}

test("the GMP check fails on one wrong bit in the result of any function", async () => {
  const library = await committedLibrary("poly1305");
  const { checked, transcript } = agreesWithGmp(library, [buildExerciser(library, ["gcc", "-O0"])], 1);
  for (const name of checked) {
    const firstWord = new RegExp(`^(${name} \\S+ \\d+ )(\\w+)`, "m");
    const spoiled = transcript.replace(firstWord, (_, start, word) => start + (BigInt(`0x${word}`) ^ 1n).toString(16));
    assert.equal(runOracle(library.field, spoiled).status, 1, name);
  }
});
