/** The choice among several CPUs' codes in both instruction sets, as users build it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { firstCallBytes } from "../../emitter/c/library/calls.js";
import { resultFor } from "../../project/store/choice.js";
import { readFunction } from "../../project/store/store.js";
import { verify } from "../../project/verify/verify.js";
import { madeUpRace, newProject, padded, retune, save } from "../project/projects.js";
import { outputOf } from "../scratch.js";
import { fileWith, scratchFile, WARNINGS } from "./libraries.js";

const project = newProject(
  `[[field]]
name = "m"
prime = "2^61 - 1"
strategy = "montgomery"
formulas = [{ file = "wide.formula" }]
`,
  { "wide.formula": "out r\nin a b c d e f g h\nr = a * b + c + d + e + f + g + h\n" },
);

// Each code marks itself: 0xa.. for ADX and 0xb.. for the baseline, then its CPU's place. The first is general.
const CPUS = ["zen1", "zen3", "skylake"];
const stored = readFunction(project, "m_mul");
const sets = (["adx", "baseline"] as const).map((set) => {
  const results = [0, 1, 2].map((i) => padded(resultFor(stored, set), 1, `mov edi, 0x${set[0]}0${i}`));
  const scores = (own: number) => Object.fromEntries(results.map(({ id }, i) => [id, i === own ? 10 : i ? 20 : 11]));
  return { results, races: CPUS.map((cpu, i) => madeUpRace(cpu, results[i], scores(i))) };
});
save(project, { ...stored, results: sets.flatMap((set) => set.results), races: sets.flatMap((set) => set.races) });
retune(project, "--time", "0");

const header = join(project, "m.h");
const marking = fileWith(
  readFileSync(header, "utf8").replace(/movl +\$(0x[ab]0\d), %edi/g, "movl $$$1, mark(%rip)"),
  ".h",
);

/** The function gives the mark of the code that multiplied, or 0 for a wrong product. */
const unit = (name: string, included: string) =>
  fileWith(`#include "${included}"
extern int mark;
int ${name}(void) {
  uint8_t bytes[M_BYTES] = {7};
  m_fe a;
  mark = 0;
  m_from_bytes(a, bytes);
  m_mul(a, a, a);
  m_to_bytes(bytes, a);
  return bytes[0] == 49 ? mark : 0;
}
`);

/** Each unit makes a first call and a later one. One does so before any constructor, and one from the first of them. */
const main = fileWith(`#include <stdio.h>
int mark, first(void), second(void);
static int early[2];
static void before_constructors(void) { early[0] = first(); }
__attribute__((section(".preinit_array"), used)) static void (*entry)(void) = before_constructors;
__attribute__((constructor(101))) static void constructor(void) { early[1] = second(); }
int main(void) { return printf("%x %x %x %x", early[0], early[1], first(), second()) < 0; }
`);

const unitsOver = (included: string) => [unit("first", included), unit("second", included), main];

function link([compiler, ...options]: readonly string[], inputs = unitsOver(marking)): string {
  const program = scratchFile();
  const language = compiler.includes("++") ? ["-std=c++11", "-x", "c++"] : ["-std=c99"];
  outputOf(compiler, [...WARNINGS, "-Wshadow", "-DM_NO_INLINE_C", ...options, ...language, ...inputs, "-o", program]);
  return program;
}

const on = (cpu: string, program: string) => outputOf("qemu-x86_64", ["-cpu", cpu, program]);

const MACHINES = ["Broadwell", "EPYC-Milan", "Skylake-Client", "Nehalem", "EPYC-Milan,-adx", "Skylake-Client,-bmi2"];
const OWN_CODES = "a00 a01 a02 b00 b01 b02";

function marksOf(program: string, machines = MACHINES): string {
  return machines.map((cpu) => [...new Set(on(cpu, program).split(" "))].join("/")).join(" ");
}

const CFI = ["-O2", "-fvisibility=hidden", "-fsanitize=cfi", "-fno-sanitize-ignorelist"];
for (const command of [
  ["gcc", "-O2", "-fPIC", "-fcf-protection"],
  ["gcc", "-O0", "-fno-pic", "-no-pie"],
  ["g++", "-Os", "-flto"],
  ["clang++", "-O2", "-static"],
  ["gcc", "-O2", "-DFIELDSMITH_DIRECT_CALLS"],
  ["clang", ...CFI, "-flto"],
  ["clang-19", ...CFI, "-flto=thin", "-fuse-ld=lld"],
  ["clang-19", "-O2", "-fsanitize=kcfi"],
  ["clang-19", "-O1", "-fsanitize=undefined", "-fsanitize-trap=all"],
]) {
  test(`every CPU runs its own code from the first call on, under ${command.join(" ")}`, () => {
    assert.equal(marksOf(link(command)), OWN_CODES);
  });
}

for (const [macros, marks, count] of [
  [["FIELDSMITH_FORCE_BASELINE"], "b00 b01 b02 b00 b01 b02", 3],
  [["M_PIN_SKYLAKE"], "a02 a02 a02 b02 b02 b02", 2],
  [["FIELDSMITH_PIN_ZEN3", "M_FORCE_BASELINE"], "b01 b01 b01 b01 b01 b01", 1],
] as const) {
  test(`${macros.join(" with ")} leaves only the other choices, and only their code`, () => {
    const program = link(["gcc", "-O1", "-Wl,--gc-sections", ...macros.map((macro) => `-D${macro}`)]);
    assert.equal(marksOf(program), marks);
    assert.equal(outputOf("nm", [program]).match(/ m_mul_[a-z]+_[\da-f]{12}$/gm).length, count);
  });
}

test("a caller has one call for each of its own and no test, and macros can make every call direct", () => {
  const source = fileWith(`#include "${header}"\nint f(m_fe a) { m_mul(a, a, a); m_add(a, a, a); return 1; }\n`);
  for (const compiler of ["gcc", "clang"]) {
    const jumps = (only: string, ...macros: string[]) => {
      const listing = outputOf("objdump", [only, link([compiler, "-O2", "-fPIC", "-c", ...macros], [source])]);
      return [...listing.matchAll(/\t(call|j\w+) +(\*?)/g)].map(([, mnemonic, star]) => mnemonic + star);
    };
    assert.deepEqual(jumps("--disassemble=f"), ["call*", "call*"]);
    assert.deepEqual(jumps("--disassemble=f", "-DM_FORCE_ADX", "-DM_PIN_ZEN3"), ["call", "call"]);
    assert.ok(jumps("-d", "-DFIELDSMITH_DIRECT_CALLS").every((jump) => !jump.endsWith("*")));
  }
});

test("with branch tracking, all that a pointer can hold starts with endbr64", () => {
  for (const compiler of ["gcc", "clang"]) {
    const object = link([compiler, "-O2", "-fcf-protection", "-c"], [unit("first", header)]);
    const starts = [...outputOf("objdump", ["-d", object]).matchAll(/<(m_mul_(?:adx|baseline)\w+)>:\n.*\t(\w+)/g)];
    assert.equal(starts.length, 7);
    for (const [, name, mnemonic] of starts) assert.equal(mnemonic, "endbr64", name);
  }
});

test("verify certifies every CPU's code inside a program", async () => {
  const { certified, libraries } = await verify(project, link(["gcc", "-O2", "-Wl,--gc-sections"], unitsOver(header)));
  assert.ok(certified);
  // Six codes of mul, and two each of from_bytes and to_bytes.
  assert.equal(libraries[0].functions, 10);
});

test("threads that race to make the first call are free of data races", () => {
  const racing = fileWith(`#include <pthread.h>
#include "${header}"
static void *work(void *x) { return m_mul((uint64_t *)x, (uint64_t *)x, (uint64_t *)x), x; }
int main(void) {
  static m_fe x[4];
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) x[i][0] = 8 * i; /* R is 8, so this is i. */
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, work, x[i]);
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
  return x[3][0] != 8 * 9;
}
`);
  // ThreadSanitizer cannot start where address randomisation uses many bits.
  outputOf("setarch", ["-R", link(["gcc", "-O1", "-pthread", "-fsanitize=thread"], [racing])]);
});

test("a first call takes no more stack than is wiped for it", () => {
  const source = fileWith(`#include "${header}"
void f(m_fe a) { m_mul(a, a, a); m_wide(a, a, a, a, a, a, a, a, a); M_RUN(select, a, 1, a, a); }
`);
  const counts = { mul: 3, select: 4, wide: 9 };
  for (const compiler of ["gcc", "clang"]) {
    for (const level of ["-Og", "-O1", "-O2", "-Os"]) {
      const options = [level, "-fstack-protector-all", "-fno-omit-frame-pointer", "-fstack-usage", "-c"];
      const usage = readFileSync(`${link([compiler, ...options], [source])}.su`, "utf8");
      for (const [name, count] of Object.entries(counts)) {
        // Only gcc counts the return address.
        const bytes =
          Number(new RegExp(`m_${name}_adx_or_baseline_first\\t(\\d+)`).exec(usage)[1]) + (compiler === "gcc" ? 0 : 8);
        assert.ok(bytes <= firstCallBytes(count), `${compiler} ${level} takes ${bytes} bytes for ${name}`);
      }
    }
  }
});

test("glue calls the kernels of the CPU that runs it, or of its pin", () => {
  const source = fileWith(`#include <stdio.h>
#include "${marking}"
int mark;
int main(void) {
  m_fe a;
  m_set_one(a);
  m_inv_by_power(a, a);
  return printf("%x", mark) < 0;
}
`);
  for (const command of [
    ["gcc", "-O0"],
    ["clang", "-O2", "-DFIELDSMITH_DIRECT_CALLS"],
    ["clang-19", ...CFI, "-flto=thin", "-fuse-ld=lld"],
  ]) {
    assert.equal(marksOf(link(command, [source])), OWN_CODES, command.join(" "));
  }
  const pinned = link(["gcc", "-O0", "-DM_PIN_SKYLAKE"], [source]);
  assert.equal(marksOf(pinned), "a02 a02 a02 b02 b02 b02");
  assert.equal(outputOf("nm", [pinned]).match(/ m_inv_by_power_glue_[a-z]+_[\da-f]{12}$/gm).length, 2);
});
