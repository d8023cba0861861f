import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { portableFile } from "../../emitter/c/portable/function.js";
import { parameter } from "../../emitter/c/text.js";
import type { Argument } from "../../ir/program.js";
import { mainScript, outputOf, scratchFolder } from "../scratch.js";
import { fileWith, WARNINGS } from "./libraries.js";

const standardHeaders = `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign
  stdarg stdbool stddef stdint stdio stdlib stdnoreturn string threads time wchar wctype`;
const includes = standardHeaders.replace(/\s*(\w+)/g, "#include <$1.h>\n");

const bit = (name: string): Argument => ({
  name,
  passed: "scalar",
  elementBytes: 1,
  public: false,
  bounds: [[0n, 1n]],
});

function assertCompiles(text: string): void {
  const source = fileWith(text);
  for (const language of ["c", "c++"]) outputOf("gcc", [...WARNINGS, "-fsyntax-only", "-x", language, source]);
}

test("every macro and every other word of the C library's headers can name an argument", () => {
  for (const language of ["c", "c++"]) {
    const expanded = outputOf("gcc", ["-E", "-dD", "-P", "-x", language, fileWith(includes)]);
    const names = [...new Set(expanded.match(/\b[A-Za-z_]\w*/g))];
    assert.ok(names.includes("errno") && names.includes("uint8_t") && names.includes("struct"));
    const functions = names.map((name, i) => {
      const declared = parameter(bit(name));
      return `uint8_t f${i}_(${declared}, uint8_t last_) { return ${declared.split(" ")[1]} & last_; }`;
    });
    outputOf("gcc", [...WARNINGS, "-fsyntax-only", "-x", language, fileWith(includes + functions.join("\n"))]);
  }
});

test("the portable printer's own names can name an argument, and plain names are kept", () => {
  for (const name of ["x0", "x1", "m0", "f_mask", "F_INLINE", "arg1", "arg_out"]) {
    const args = [{ ...bit("out"), passed: "out" as const }, bit(name), bit(`arg_${name}`)];
    const body = [{ op: "select", dst: [2], type: "u8", args: [0, 1, 0] }] as const;
    const functions = [{ name: "pick", comment: [], arguments: args, program: { inputs: [0, 1], body, outputs: [2] } }];
    assertCompiles(portableFile({ prefix: "f", comment: [], functions }));
  }
  for (const name of ["a", "X1", "x2", "bytes", "carry_out"]) assert.equal(parameter(bit(name)), `uint8_t ${name}`);
});

test("a formula of keywords compiles from synth, from the prototype of tune, and from a manifest", () => {
  const cwd = scratchFolder();
  const fieldsmith = (...args: string[]) => outputOf(process.execPath, [mainScript, ...args], { cwd });
  const read = (file: string) => readFileSync(join(cwd, file), "utf8");
  const prototype = (file: string) => /void \w+pick\w*\([^()]*\);/.exec(read(file).replaceAll("//", ""))?.[0];
  const formula = "out int\nin new errno\nbit switch\nwhile = new * errno\nint = switch ? while : new\n";
  writeFileSync(join(cwd, "pick.formula"), formula);
  const field = 'name = "f"\nprime = "2^61 - 1"\nformulas = ["pick.formula"]\noutputs = ["header", "gnu"]';
  writeFileSync(join(cwd, "fieldsmith.toml"), `version = 1\n[[field]]\n${field}\n`);
  fieldsmith("retune", ".", "--time", "0");
  fieldsmith("tune", "2^61 - 1", "--name", "g", "--formula", "pick.formula", "--time", "0", "--out", "tuned");
  const portable = fieldsmith("synth", "2^61 - 1", "--name", "h", "--formula", "pick.formula", "--format", "c");
  assertCompiles([includes, read("f.h"), prototype("f.S"), prototype("tuned/g_pick.S"), portable].join("\n"));
});
