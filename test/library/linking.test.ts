import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fieldsmith, outputOf, run } from "../scratch.js";
import {
  committedLibrary,
  fileWith,
  forcing,
  generatedFolder,
  newLibrary,
  scratchFile,
  WARNINGS,
} from "./libraries.js";

/** A translation unit whose function sums the bytes of 2^300 mod p, over each of its fields. */
function unit(functionName: string, headers: Record<string, string>): string {
  const includes = Object.values(headers).map((header) => `#include "${header}"\n#include "${header}"\n`);
  const blocks = Object.keys(headers).map(
    (name) => `  {
    ${name}_fe x, two;
    uint8_t bytes[${name.toUpperCase()}_BYTES] = {2};
    ${name}_from_bytes(two, bytes);
    ${name}_set_one(x);
    for (int i = 0; i < 300; i++) ${name}_mul(x, x, two);
    ${name}_to_bytes(bytes, x);
    for (size_t i = 0; i < sizeof bytes; i++) sum += bytes[i];
  }\n`,
  );
  return fileWith(
    `${includes.join("")}int ${functionName}(void) {\n  int sum = 0;\n${blocks.join("")}  return sum;\n}\n`,
  );
}

function byteSum(modulus: bigint): number {
  const digits = (2n ** 300n % modulus).toString(16);
  return Buffer.from(digits.padStart(digits.length + (digits.length % 2), "0"), "hex").reduce((a, b) => a + b, 0);
}

const main = fileWith(`#include <stdio.h>
int first(void), second(void);
int main(void) { return printf("%d %d", first(), second()) < 0; }
`);

const p256 = await committedLibrary("p256");
const scalars = await committedLibrary("p256_scalar");
const poly1305 = await committedLibrary("poly1305");
const units = [
  unit("first", { p256: p256.header, p256_scalar: scalars.header }),
  unit("second", { p256: p256.header, poly1305: poly1305.header }),
];
const expected = [scalars, poly1305].map(({ field }) => byteSum(p256.field.modulus) + byteSum(field.modulus)).join(" ");

function link([compiler, ...options]: readonly string[], inputs: readonly string[]): string {
  const program = scratchFile();
  const language = compiler.includes("++") ? ["-std=c++17", "-x", "c++"] : ["-std=c99"];
  outputOf(compiler, [...WARNINGS, ...options, "-Wl,--fatal-warnings", ...language, ...inputs, "-o", program]);
  return program;
}

for (const command of [
  ["gcc", "-O0", "-no-pie"],
  ["gcc", "-O3", "-flto", "-flto-partition=1to1", "-masm=intel"],
  ["g++", "-O3", "-flto", "-fPIC"],
  ["clang", "-O3", "-flto"],
  ["clang++", "-O2", "-flto=thin", "-fPIC"],
  ["clang", "-O1", "-masm=intel"],
  ["clang-19", "-O1", "-masm=intel"],
]) {
  test(`several fields link in several translation units under ${command.join(" ")}`, () => {
    assert.equal(outputOf(link(command, [...units, main]), []), expected);
  });
}

test("a shared library exports no kernel, and needs neither text relocations nor an executable stack", () => {
  const shared = link(["gcc", "-O1", "-fPIC", "-shared", "-Wl,-z,text,-z,defs"], units);
  const exported = outputOf("nm", ["-D", "--defined-only", "--format=just-symbols", shared]);
  assert.deepEqual(exported.trim().split("\n"), ["first", "second"]);
  assert.match(outputOf("readelf", ["-lW", shared]), /GNU_STACK.* RW /);
  assert.equal(outputOf(link(["gcc"], [main, shared]), []), expected);
});

test("the kernels in a linked program are certified again, and one changed instruction is refused", () => {
  const program = link(["clang", "-O2", "-flto", "-Wl,--gc-sections"], [...units, main]);
  const verify = () => fieldsmith(["verify", generatedFolder, "--program", program, "--json"]);
  const { certified, libraries } = JSON.parse(verify().stdout);
  assert.ok(certified);
  // The linker keeps from_bytes, mul and to_bytes, with every CPU's code for two instruction sets, and set_one's glue.
  const expected = ["p256", "p256_scalar", "poly1305"].map((name) => {
    const kept = new RegExp(`\\b${name}_(from_bytes|mul|to_bytes|set_one_glue)_(adx|baseline)_[\\da-f]+\\b`, "g");
    return `${name} ${new Set(readFileSync(`${generatedFolder}/${name}.h`, "utf8").match(kept)).size}`;
  });
  const found = libraries.map(({ name, functions }) => `${name} ${functions}`);
  assert.deepEqual(found, expected);

  const [embeddedSymbol] = /\bp256_mul_baseline_\w+/.exec(outputOf("nm", [program]));
  const listing = outputOf("objdump", [`--disassemble=${embeddedSymbol}`, "-F", program]);
  const [, start, fileOffset] = /^([\da-f]+) <\w+> \(File Offset: (\w+)\)/m.exec(listing);
  const [, address] = /^ *([\da-f]+):\t4. 1[13] .*\tadc /m.exec(listing);
  const bytes = readFileSync(program);
  bytes[Number(fileOffset) + Number.parseInt(address, 16) - Number.parseInt(start, 16) + 1] -= 0x10; // adc becomes add.
  writeFileSync(program, bytes);
  const refused = verify();
  assert.equal(refused.status, 1);
  assert.match(
    JSON.parse(refused.stdout).libraries[0].problems.join(),
    new RegExp(`${embeddedSymbol} is not certified`),
  );
});

test("two libraries of one name keep their own code, and cannot share a translation unit", async () => {
  const other = await newLibrary("2^61 - 1", "--name", "poly1305", "--strategy", "montgomery");
  const apart = [unit("first", { poly1305: poly1305.header }), unit("second", { poly1305: other.header })];
  const sums = [poly1305, other].map(({ field }) => byteSum(field.modulus));
  assert.equal(outputOf(link(["gcc", "-O1", "-flto"], [...apart, main]), []), sums.join(" "));
  const together = fileWith(`#include "${poly1305.header}"\n#include "${other.header}"\n`);
  assert.match(run("gcc", ["-fsyntax-only", together]).stderr, /a different library named poly1305/);
});

test("a field's own macro overrides the one for every field, and impossible choices are errors", () => {
  const naming = fileWith(`#include <stdio.h>
#include "${poly1305.header}"
#include "${p256.header}"
int main(void) { return printf("%s %s", poly1305_implementation(), p256_implementation()) < 0; }
`);
  assert.equal(
    outputOf(link(["gcc", forcing("baseline"), "-DPOLY1305_FORCE_PORTABLE"], [naming]), []),
    "portable baseline",
  );
  assert.match(run("gcc", ["-E", forcing("adx"), forcing("portable"), naming]).stderr, /more than one/);
  assert.match(run("aarch64-linux-gnu-gcc", ["-E", forcing("adx"), naming]).stderr, /cannot use it/);
});

test("a lazy sum is not accepted where an element is wanted", () => {
  const call = (name: string) =>
    fileWith(`#include "${poly1305.header}"\nvoid f(poly1305_fe out, poly1305_lazy a) { poly1305_${name}(out, a); }\n`);
  outputOf("g++", ["-fsyntax-only", "-x", "c++", call("carry")]);
  assert.match(run("g++", ["-fsyntax-only", "-x", "c++", call("neg")]).stderr, /cannot convert/);
});
