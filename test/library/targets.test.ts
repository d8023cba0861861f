import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldTrial, narrowView } from "../../project/self-test/field.js";
import { mismatch } from "../../project/self-test/protocol.js";
import { agreesWithModels, buildExerciser, committedLibrary, exercise, forcing, newLibrary } from "./libraries.js";
import { answersOfWasm } from "./wasm.js";

const CASES = 24;

const p256 = await committedLibrary("p256");
const curve25519 = await committedLibrary("curve25519");
const poly1305 = await committedLibrary("poly1305");

for (const [library, ...command] of [
  [poly1305, "gcc", "-O3"],
  [curve25519, "clang", "-O3", forcing("portable")],
  [poly1305, "g++", "-O3", forcing("portable")],
  [p256, "g++", "-O0"],
  [p256, "clang++", "-O3"],
  [curve25519, "clang++", "-O0", forcing("portable")],
  [poly1305, "clang", "-O0"],
  [
    p256,
    "gcc",
    "-O1",
    forcing("portable"),
    "-DFIELDSMITH_NO_INT128",
    "-fsanitize=undefined,address",
    "-fno-sanitize-recover",
  ],
] as const) {
  test(`${library.name}.h compiles without warnings and is right under ${command.join(" ")}`, () => {
    agreesWithModels(library, [buildExerciser(library, command)], CASES);
  });
}

const unforced = buildExerciser(curve25519, ["gcc", "-O1"]);

for (const [cpu, implementation] of [
  ["Nehalem", "baseline"],
  ["qemu64,level=5", "baseline"],
  ["max,-adx", "baseline"],
  ["max,-bmi2", "baseline"],
  ["max", "adx"],
]) {
  test(`the CPU ${cpu} gets the ${implementation} code`, () => {
    const ran = agreesWithModels(curve25519, ["qemu-x86_64", "-cpu", cpu, unforced], CASES);
    assert.equal(ran, implementation);
  });
}

test("the emulated Nehalem does refuse the ADX code", () => {
  const program = buildExerciser(poly1305, ["gcc", "-O0", forcing("adx")]);
  const command = ["prlimit", "--core=0", "qemu-x86_64", "-cpu", "Nehalem", program];
  assert.equal(exercise(fieldTrial(poly1305, 1), command).signal, "SIGILL");
});

for (const [compiler, emulator, word, ...macros] of [
  ["aarch64-linux-gnu-gcc", "qemu-aarch64", 64],
  ["i686-linux-gnu-gcc", "qemu-i386", 32],
  ["i686-linux-gnu-gcc", "qemu-i386", 64, "-DFIELDSMITH_WORD=64"],
  ["arm-linux-gnueabi-gcc", "qemu-arm", 32],
] as const) {
  for (const library of [p256, poly1305]) {
    test(`${library.name}.h is right on ${word}-bit limbs under ${emulator}`, () => {
      const view = word === 32 ? narrowView(library) : library;
      const program = buildExerciser(view, [compiler, "-O1", "-static", ...macros]);
      assert.equal(agreesWithModels(view, [emulator, program], CASES), "portable");
    });
  }
}

for (const library of [p256, curve25519]) {
  test(`${library.name}.h is right on 32-bit limbs as WebAssembly`, async () => {
    const trial = fieldTrial(narrowView(library), CASES);
    assert.equal(mismatch(trial, await answersOfWasm(trial)), undefined);
  });
}

for (const [prime, limbs] of [
  ["p256", 8],
  ["curve25519", 10],
] as const) {
  test(`Fiat's 32-bit API for ${prime} has ${limbs} limbs, and is right under qemu-arm`, async () => {
    const library = await newLibrary(prime, "--api", "fiat", "--word", "32");
    assert.match(library.text, new RegExp(`typedef uint32_t fiat_\\w+_field_element\\[${limbs}\\]`));
    agreesWithModels(
      library,
      ["qemu-arm", buildExerciser(library, ["arm-linux-gnueabi-gcc", "-O1", "-static"])],
      CASES,
    );
  });
}
