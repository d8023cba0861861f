/** Every compiler setting over the committed libraries. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowView } from "../../project/self-test/field.js";
import { agreesWithModels, buildExerciser, committedLibrary, forcing, leaks, newLibrary } from "./libraries.js";

const libraries = [
  ...(await Promise.all(["curve25519", "poly1305", "p256"].map(committedLibrary))),
  await newLibrary("p256", "--api", "fiat"),
  await newLibrary("curve25519", "--api", "fiat"),
];

for (const library of libraries) {
  const { name } = library;
  for (const compiler of ["gcc", "clang", "g++", "clang++"]) {
    for (const options of [["-O0"], ["-O3", "-fPIC"], ["-O3", "-flto", "-fPIC", forcing("portable")]]) {
      test(`${name} is right under ${compiler} ${options.join(" ")}`, () => {
        agreesWithModels(library, [buildExerciser(library, [compiler, ...options])], 200);
      });
    }
  }
  const portable = ["gcc", "clang"].flatMap((compiler) => [
    ...["-O0", "-O1", "-O2", "-O3", "-Os"].map((level) => [compiler, level]),
    ...["-O0", "-O3"].flatMap((level) =>
      ["INT128", "INTRINSICS"].map((s) => [compiler, level, `-DFIELDSMITH_NO_${s}`]),
    ),
  ]);
  const i386 = ["-O0", "-O2"].map((level) => ["i686-linux-gnu-gcc", level, "-static", "-idirafter", "/usr/include"]);
  for (const command of [
    ...["adx", "baseline"].map((implementation) => ["gcc", "-O2", forcing(implementation)]),
    ...portable.map((options) => [...options, forcing("portable")]),
    ...i386.map((options) => [...options, "-DFIELDSMITH_WORD=64"]),
  ]) {
    test(`${name} has no secret branch or address under ${command.join(" ")}`, () => {
      const { leaked, report } = leaks(library, command);
      assert.ok(!leaked, report);
    });
  }
  const narrowed = ["gcc", "clang"].flatMap((compiler) =>
    ["-O0", "-O3"].map((o) => [compiler, o, "-DFIELDSMITH_WORD=32"]),
  );
  for (const command of library.narrow ? [...i386, ...narrowed] : []) {
    test(`${name} has no secret branch or address on 32-bit limbs under ${command.join(" ")}`, () => {
      const { leaked, report } = leaks(narrowView(library), command);
      assert.ok(!leaked, report);
    });
  }
}
