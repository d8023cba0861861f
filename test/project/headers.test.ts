import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { resultFor } from "../../project/store/choice.js";
import { readFunction } from "../../project/store/store.js";
import { verify } from "../../project/verify/verify.js";
import { version } from "../../system/version.js";
import { generatedFolder, WARNINGS } from "../library/libraries.js";
import { fieldsmith, outputOf } from "../scratch.js";
import {
  contentOf,
  copyOf,
  edit,
  madeUpRace,
  newPath,
  newProject,
  padded,
  retune,
  save,
  succeeds,
} from "./projects.js";

const base = newProject(
  `[[field]]
name = "m"
prime = "2^61 - 1"
strategy = "montgomery"
instruction_sets = ["baseline"]
ops = ["mul", "double"]
formulas = [{ file = "affine.formula", constants = { k = 5 } }]
`,
  { "affine.formula": "constant k = 1\nout r\nin a\nr = a * a + k\n" },
);

// Each CPU's code marks itself, with a move of its own number to a dead register.
const cpus = ["zen1", "skylake", "intel_f6_m85"];
const stored = readFunction(base, "m_mul");
const results = cpus.map((_, i) => padded(resultFor(stored, "baseline"), 1, `mov edi, 0x10${i}`));
const scores = (own: number) =>
  Object.fromEntries(results.map(({ id }, i) => [id, i === own ? 10 : i === 1 ? 11 : 20]));
save(base, { ...stored, results, races: cpus.map((cpu, i) => madeUpRace(cpu, results[i], scores(i))) });
retune(base, "--time", "0");

/** Prints 2 * 7^2 + (7^2 + 5) by way of the extra functions, and the mark of the code that multiplied. */
function build(compiler: string, ...flags: string[]): string {
  const folder = edit(copyOf(base), "m.h", (text) => text.replace(/movl +\$(0x10\d), %edi/g, "movl $$$1, mark(%rip)"));
  writeFileSync(
    join(folder, "main.c"),
    `#include <stdio.h>
    #define M_NO_INLINE_C
    #include "m.h"
    int mark;
    int main(void) {
      uint8_t bytes[M_BYTES] = {7};
      m_fe a, b, c;
      m_from_bytes(a, bytes);
      m_mul(b, a, a);
      m_affine(c, a);
      m_double(b, b);
      m_add(b, b, c);
      m_to_bytes(bytes, b);
      printf("%d %x", bytes[0], mark);
      return 0;
    }\n`,
  );
  const program = newPath();
  outputOf(compiler, [...WARNINGS, ...flags, join(folder, "main.c"), "-o", program]);
  return program;
}

const on = (cpu: string, program: string) => outputOf("qemu-x86_64", ["-cpu", cpu, program]);

test("a known CPU runs its own code, and an unknown one the general choice", () => {
  const program = build("gcc", "-std=c99", "-O1");
  const marks = ["EPYC", "Skylake-Client", "KnightsMill", "Nehalem", "EPYC-Rome"].map((cpu) => on(cpu, program));
  assert.deepEqual(marks, ["152 100", "152 101", "152 102", "152 101", "152 101"]);
});

test("a pinned header holds one code, whatever the CPU", () => {
  for (const [pin, mark] of [
    ["FIELDSMITH_PIN_ZEN1", "100"],
    ["M_PIN_SKYLAKE", "101"],
    ["FIELDSMITH_PIN_GENERAL", "101"],
  ]) {
    const program = build("clang", "-x", "c++", `-D${pin}`);
    assert.equal(on("KnightsMill", program), `152 ${mark}`);
    assert.equal(outputOf("nm", [program]).match(/ m_mul_baseline_/g).length, 1);
  }
});

test("vector code is chosen only where the CPU has AVX2 and the system saves its registers", () => {
  const [source, program] = [`${newPath()}.c`, newPath()];
  const main = "int main(void) { return fputs(fieldsmith_poly1305_implementation(), stdout) < 0; }";
  writeFileSync(source, `#include <stdio.h>\n#include <fieldsmith/poly1305.h>\n${main}\n`);
  outputOf("gcc", ["-O1", "-I", join(generatedFolder, "include"), source, "-o", program]);
  const choices = ["Broadwell", "Broadwell,-xsave", "Broadwell,-avx2", "Haswell"].map((cpu) => on(cpu, program));
  assert.deepEqual(choices, ["avx2", "adx", "adx", "baseline"]);
});

async function examine(folder: string, program?: string) {
  const { libraries, others } = await verify(folder, program);
  return [...libraries, ...others];
}

async function findings(...edits: [name: string, change: (text: string) => string][]) {
  const folder = copyOf(base);
  for (const [name, change] of edits) edit(folder, name, change);
  const [{ problems, notes, functions, certified }] = await examine(folder);
  return { problems: problems.join("\n"), notes: notes.join("\n"), refused: functions - certified };
}

const breakZen = (text: string) => text.replace(/movl +\$0x100, %edi/, "movq $$0, (%rdi)");
const breakC = (text: string) => text.replace("barrier(bytes[0]) & 1)", "barrier(bytes[0]) & 2)");
const older = (text: string) => text.replace(`Fieldsmith ${version}`, "Fieldsmith 0.0.1");

test("verify passes the header as it is, also with other line ends", async () => {
  const crlf = (text: string) => text.replaceAll("\n", "\r\n");
  assert.deepEqual(await findings(["m.h", crlf], ["results/m_mul.json", crlf]), {
    problems: "",
    notes: "",
    refused: 0,
  });
});

test("verify names the function that an edit breaks, in one CPU's assembly or in the C", async () => {
  const { problems, refused } = await findings(["m.h", (text) => breakC(breakZen(text))]);
  const callers = problems.match(/_(glue_\w+|win64) is not certified: the kernel (mul|mul_x1|scale_x1) is refused/g);
  // The kernel, and its entry for Windows.
  assert.equal(refused, 2 + callers.length);
  assert.match(problems, /m\.h: m_mul_baseline_\w+ is not certified/);
  assert.match(problems, /differs from a fresh printing from line \d+ to \d+, in m_mul_baseline_\w+ and m_is_odd/);
});

test("naming another release excuses no edit, and the verdict names the command that mends it", async () => {
  assert.equal((await findings(["m.h", older])).problems, "");
  const { problems } = await findings(["m.h", (text) => older(breakC(text))]);
  assert.match(problems, /^m\.h is from Fieldsmith 0\.0\.1, .*; run `fieldsmith retune \S+fieldsmith\.toml --time 0`$/);
});

test("verify believes neither a stored hash nor a stored contract", async () => {
  const edited = await findings(["results/m_mul.json", (text) => text.replace("mov edi, 0x100", "mov 8[rdi], 0x0")]);
  assert.match(edited.problems, /results\/m_mul\.json: m_mul_baseline is not certified/);
  const stale = await findings(["results/m_add.json", (text) => text.replace('"op":"add"', '"op":"sub"')]);
  assert.match(stale.problems, /m_add is stale/);
});

for (const symbol of ["m_add", "m_affine"]) {
  test(`a wrong portable program of ${symbol} fails verify and merge, and retune replaces it`, async () => {
    const folder = copyOf(base);
    const stored = readFunction(folder, symbol);
    const { inputs, outputs } = stored.portable;
    save(folder, { ...stored, portable: { ...stored.portable, outputs: outputs.map(() => inputs[0]) } });
    assert.match(
      (await examine(folder))[0].problems[0],
      new RegExp(`^the portable program of ${symbol} is not proved; run`),
    );
    const target = copyOf(base);
    const merged = fieldsmith(["merge", folder, "--out", target]);
    assert.equal(merged.status, 1);
    assert.match(merged.stderr, new RegExp(`a portable program of ${symbol} is not proved`));
    assert.deepEqual(contentOf(target), contentOf(base));
    assert.match(retune(folder, "--time", "0").stderr, /is not proved, and is replaced/);
    assert.deepEqual(contentOf(folder), contentOf(base));
  });
}

test("verify --program looks at every kernel of a header's name, whatever its hash", async () => {
  const linked = (change = (text: string) => text) => {
    const [source, program] = [`${newPath()}.c`, newPath()];
    writeFileSync(source, `${change(readFileSync(join(base, "m.h"), "utf8"))}int main(void) { return 0; }\n`);
    outputOf("cc", [source, "-o", program]);
    return program;
  };
  const [honest] = await examine(base, linked());
  assert.deepEqual([honest.problems, honest.certified], [[], honest.functions]);
  const renamed = (text: string) => text.replace(/(m_double_baseline)_[\da-f]{12}/g, "$1_0123456789ab");
  const [other] = await examine(base, linked(renamed));
  assert.match(
    other.problems.join("\n"),
    /^\S+ m_double_baseline_0123456789ab is not the code in m\.h; build the program again/,
  );
  const swapped = (text: string) =>
    text.replace(
      /m_(double|neg)_baseline_[\da-f]{12}/g,
      (_, op) => `m_${op === "double" ? "neg" : "double"}_baseline_0123456789ab`,
    );
  const [wrong] = await examine(base, linked(swapped));
  assert.deepEqual([wrong.functions, wrong.certified], [honest.functions, honest.functions - 2]);
  const [writable] = await examine(
    base,
    linked((text) =>
      text
        .replace(
          "#define M_ASM_FUNCTION(",
          '#define PATCHED(symbol, _) ".ifndef " symbol "\\n.pushsection .patched,\\"awx\\"\\n.globl " symbol "\\n" symbol ":\\n.cfi_startproc\\n"\n$&',
        )
        .replace(/M_ASM_FUNCTION(?=\("m_double_baseline_)/, "PATCHED"),
    ),
  );
  assert.deepEqual([writable.functions, writable.certified], [honest.functions, honest.functions - 1]);
  const [, stray] = await examine(
    base,
    linked((text) => text.replace(/m_sub(_baseline_[\da-f]{12})/g, "m_minus$1")),
  );
  assert.match(stray.problems[0], /^m_minus_baseline_\w+ was not checked/);
});

test("a header that no manifest or record accounts for is not passed over", async () => {
  const folder = copyOf(base);
  writeFileSync(join(folder, "mine.h"), "/* Uses Fieldsmith 0.2.0. */\n");
  assert.equal((await verify(folder)).certified, true);
  writeFileSync(join(folder, "copy.h"), readFileSync(join(base, "m.h")));
  assert.match((await verify(folder)).others[0].problems[0], /copy\.h was not checked/);
});

test("verify refuses assembly that has no contract", async () => {
  const extra = '__asm__(".text\\n.globl extra\\nextra: ret");\n';
  assert.match((await findings(["m.h", (text) => older(text) + extra])).problems, /m\.h: extra is not certified/);
});

test("verify takes the files of tune too, and names one that is broken", async () => {
  const folder = newPath();
  succeeds("tune", "2^127 - 1", "--op", "add", "--name", "t", "--time", "0", "--out", folder);
  edit(folder, "t_add.asm", (text) => text.replace(/\badc\b/, "add"));
  const [{ functions, certified, problems }] = await examine(folder);
  assert.deepEqual([functions, certified], [2, 1]);
  assert.match(problems.join(), /^t_add\.asm: t_add is not certified.*t_add\.asm has changed/);
});
