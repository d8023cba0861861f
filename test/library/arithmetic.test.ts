import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldTrial } from "../../project/self-test/field.js";
import { implementationsOf, selfTest } from "../../project/self-test/run.js";
import { outputOf } from "../scratch.js";
import { committedLibrary, fileWith, type Library, newLibrary, scratchFile } from "./libraries.js";

/** With four times the samples that a command takes. */
const agrees = (library: Library) => selfTest(fieldTrial(library, 128), implementationsOf(library.kernels));

for (const name of ["curve25519", "ed25519_scalar", "poly1305", "p256", "p256_scalar"]) {
  test(`every function of generated/${name}.h agrees with big integers`, async () => {
    await agrees(await committedLibrary(name));
  });
}

for (const [what, field, ...options] of [
  ["p224, whose square roots take 95 corrections", "p224"],
  ["the strategy dettman", "secp256k1", "--strategy", "dettman"],
  ["a Fermat prime in one limb", "65537"],
]) {
  test(`every function agrees with big integers for ${what}`, async () => {
    await agrees(await newLibrary(field, ...options));
  });
}

/** Bernstein and Yang's inversion of 7, from Fiat's parts, times 7. */
function assertInvertsAsFiatsClientsDo(header: string): void {
  const [program, source] = [
    scratchFile(),
    `#include "${header}"
int main(void) {
  uint64_t d = 1, f[5], g[5] = {7}, v[4] = {0}, r[4], t[4], seven[4] = {7};
  fiat_p256_msat(f), fiat_p256_set_one(r);
  for (int i = 0; i < (49 * 256 + 57) / 17; i++) fiat_p256_divstep(&d, f, g, v, r, d, f, g, v, r);
  fiat_p256_opp(t, v), fiat_p256_selectznz(v, f[4] >> 63, v, t);
  fiat_p256_divstep_precomp(t), fiat_p256_mul(v, v, t), fiat_p256_mul(v, v, seven);
  return v[0] != 1 || v[1] || v[2] || v[3];
}`,
  ];
  outputOf("gcc", [fileWith(source), "-o", program]);
  outputOf(program, []);
}

for (const [field, name, sample] of [
  ["p256", "fiat_p256", "divstep"],
  ["curve25519", "fiat_25519", "carry_scmul_121666"],
]) {
  test(`Fiat's API for ${field} has Fiat's prefix and agrees with big integers`, async () => {
    const library = await newLibrary(field, "--api", "fiat");
    assert.ok(fieldTrial(library, 1).calls.some((call) => call.function === `${name}_${sample}`));
    await agrees(library);
    if (sample === "divstep") assertInvertsAsFiatsClientsDo(library.header);
  });
}
