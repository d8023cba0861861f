/** Headers over separate assembly files, on Linux and under Wine. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { coffObjects } from "../../toolchain/coff.js";
import { MINGW } from "../platforms/toolchains.js";
import { underWine, WINE } from "../platforms/wine.js";
import { fieldsmith, mainScript, outputOf } from "../scratch.js";
import {
  agreesWithModels,
  buildExerciser,
  fileWith,
  forcing,
  generatedFolder,
  type Library,
  newLibrary,
  scratchFile,
  WARNINGS,
} from "./libraries.js";

const EXTERNAL = "-DFIELDSMITH_EXTERNAL_ASSEMBLY";

const library = (name: string, ...options: string[]) => newLibrary("2^61 - 1", "--name", name, ...options);
const both = await library("both", "--assembly", "sysv,win64");
const sysv = await library("sysv", "--assembly", "sysv");
const none = await library("none");
const beside = ({ header }: Library, file: string) => join(dirname(header), file);

function nasm(format: string, file: string): string {
  const object = scratchFile(".o");
  outputOf("nasm", ["-f", format, file, "-o", object]);
  return object;
}

const primitives = join(generatedFolder, "include", "fieldsmith");
const mixed = fileWith(`#include <stdio.h>
${[both, sysv, none].map(({ header }) => `#include "${header}"`).join("\n")}
#include "${join(primitives, "x25519.h")}"
#define SQUARES(f) (f##_set_one(x), f##_mul_small(x, x, 3), f##_square(x, x), f##_to_bytes(bytes, x), bytes[0] == 9)
int main(void) {
  uint64_t x[BOTH_LIMBS];
  uint8_t bytes[32], secret[32] = {1};
  if (!SQUARES(both) || !SQUARES(sysv) || !SQUARES(none)) return 1;
  fieldsmith_x25519_base(bytes, secret);
  return printf("%s %s %s %s", both_implementation(), sysv_implementation(), none_implementation(),
                fieldsmith_x25519_implementation()) < 0;
}
`);

function linked(compiler: string, ...options: string[]): string {
  const program = scratchFile(".exe");
  outputOf(compiler, [...WARNINGS, ...options, mixed, "-o", program]);
  return program;
}

/** The headers whose kernels the program has from a file. An embedded kernel's symbol ends in a hash. */
const fromFiles = (program: string) => outputOf("nm", [program]).match(/\w+(?=_square_baseline$)/gm) ?? [];

for (const [what, options, expected] of [
  ["that have a file", [EXTERNAL, beside(both, "both.S"), beside(sysv, "sysv.S")], ["both", "sysv"]],
  [
    "that have one for ms_abi",
    [EXTERNAL, "-DFIELDSMITH_MS_ABI", nasm("elf64", beside(both, "both_win64.asm"))],
    ["both"],
  ],
  ["that are named", ["-DSYSV_EXTERNAL_ASSEMBLY", beside(sysv, "sysv.S")], ["sysv"]],
] as const) {
  test(`external assembly is for the headers ${what}, and the others keep their kernels`, () => {
    const program = linked("gcc", forcing("baseline"), ...options);
    assert.equal(outputOf(program, []), "baseline baseline baseline baseline");
    assert.deepEqual(fromFiles(program), expected);
  });
}

test("no macro of one header changes what another compiles to", () => {
  const fields = [both, sysv, none].map(({ header }) => header);
  const headers = [...fields, ...readdirSync(primitives).map((file) => join(primitives, file))];
  const system = "#include <stddef.h>\n#include <stdint.h>\n#include <string.h>\n";
  const expanded = (order: readonly string[], options: readonly string[]) => {
    const source = fileWith(system + order.map((header) => `NEXT_HEADER\n#include "${header}"\n`).join(""));
    return outputOf("gcc", ["-E", "-P", ...options, source])
      .replace(/\s+/g, " ")
      .split("NEXT_HEADER")
      .slice(1);
  };
  for (const options of [[], [EXTERNAL, "-DFIELDSMITH_PREFIX=my_"], ["-DBOTH_FORCE_PORTABLE"]]) {
    const [forwards, backwards] = [expanded(headers, options), expanded([...headers].reverse(), options).reverse()];
    for (const [i, header] of headers.entries()) assert.ok(forwards[i].trim() === backwards[i].trim(), header);
  }
});

test("under Wine a header runs over its NASM file, and those without one run their own assembly", () => {
  const object = nasm("win64", beside(both, "both_win64.asm"));
  const program = buildExerciser(both, [MINGW, "-O2", EXTERNAL, object]);
  assert.notEqual(agreesWithModels(both, [...WINE, program], 16), "portable");
  const others = linked(MINGW, EXTERNAL, forcing("baseline"), object, beside(sysv, "sysv.S"));
  assert.equal(underWine(others), "baseline baseline baseline baseline");
  assert.deepEqual(fromFiles(others), ["both"]);
});

/** Squares -3. Then a null pointer stops the kernel inside its frame, and Windows must unwind that to the caller. */
const caller = fileWith(`#include <stdint.h>
#include <stdio.h>
#include <windows.h>
void p256_mul(uint64_t *out, const uint64_t *a, const uint64_t *b);
int main(void);
static const uint64_t minus_three[4] = {0xfffffffffffffffc, 0x3ffffffff, 0, 0xfffffffc00000004};

static LONG CALLBACK unwind(EXCEPTION_POINTERS *fault) {
  CONTEXT context = *fault->ContextRecord;
  DWORD64 base, frame, start;
  void *data;
  RUNTIME_FUNCTION *entry = RtlLookupFunctionEntry(context.Rip, &base, NULL);
  if (entry == NULL) ExitProcess(2);
  start = base + entry->BeginAddress;
  RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, entry, &context, &data, &frame, NULL);
  entry = RtlLookupFunctionEntry(context.Rip, &base, NULL);
  printf(" %d", start == (DWORD64)p256_mul && entry != NULL && base + entry->BeginAddress == (DWORD64)main);
  fflush(stdout);
  ExitProcess(0);
}

int main(void) {
  uint64_t out[4];
  const uint64_t three[4] = {3};
  p256_mul(out, minus_three, minus_three);
  p256_mul(out, out, three);
  printf("%d", (int)(out[0] + out[1] + out[2] + out[3]));
  AddVectoredExceptionHandler(1, unwind);
  p256_mul(NULL, out, out);
  return 3;
}
`);

test("both Win64 files of tune link under MinGW, run and unwind under Wine, and are certified as COFF", async () => {
  const out = scratchFile();
  const command = ["tune", "p256", "--op", "mul", "--convention", "win64", "--baseline", "--time", "0", "--out", out];
  outputOf(process.execPath, [mainScript, ...command]);
  const objects = (await coffObjects(readFileSync(join(out, "p256_mul.S"), "utf8"))).map((bytes) =>
    fileWith(bytes, ".o"),
  );
  assert.equal(objects.length, 2);
  for (const input of [join(out, "p256_mul.S"), objects[1], nasm("win64", join(out, "p256_mul.asm"))]) {
    const program = scratchFile(".exe");
    outputOf(MINGW, ["-Wa,--fatal-warnings", ...WARNINGS, caller, input, "-o", program]);
    assert.equal(underWine(program), "27 1", input);
  }
  for (const object of objects) {
    const { status, stdout, stderr } = fieldsmith(["check", object, "--field", "p256", "--op", "mul"]);
    assert.equal(status, 0, stdout + stderr);
  }
});
