import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldTrial } from "../../project/self-test/field.js";
import { agreesWithModels, buildExerciser, committedLibrary, exercise, forcing } from "./libraries.js";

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

for (const [compiler, emulator] of [
  ["aarch64-linux-gnu-gcc", "qemu-aarch64"],
  ["i686-linux-gnu-gcc", "qemu-i386"],
]) {
  for (const library of [p256, poly1305]) {
    test(`${library.name}.h is right under ${emulator}`, () => {
      const program = buildExerciser(library, [compiler, "-O1", "-static"]);
      assert.equal(agreesWithModels(library, [emulator, program], CASES), "portable");
    });
  }
}
