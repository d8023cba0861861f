/** Our portable C and Fiat's, as AWS-LC ships it, each included into its caller and compiled with -O2. */

import { join } from "node:path";
import { portableFunction } from "../../emitter/c/portable/function.js";
import { attributeMacros, wordHelpers } from "../../emitter/c/portable/prelude.js";
import { elementType } from "../../emitter/c/text.js";
import type { WordBits } from "../../fields/contracts.js";
import { cached, toolchain } from "../cache.js";
import { crateFolder } from "../crates.js";
import { AWS_LC_MACROS } from "../peers/fiat.js";
import { runProgram } from "../tools.js";
import type { Contest } from "./race.js";
import { CALLS, type Row } from "./rows.js";
import { underNode } from "./rust.js";

/** The files that AWS-LC has, with their prefixes. */
const PREFIXES: Readonly<Record<string, string>> = {
  curve25519: "fiat_25519",
  p256: "fiat_p256",
  p384: "fiat_p384",
  p521: "fiat_secp521r1",
};

/** Its P-521 has only the sums that carry. */
const hasRow = ({ file, column }: Row): boolean => file !== "p521" || !["carry", "add", "sub"].includes(column);

function entry(side: string, callee: string, { kernel, inputs }: Row): string {
  const [out, ...ins] = kernel.arguments;
  const length = out.bounds.length;
  const arrays = ins.map((argument, i) => {
    const operands = new Array<string>(CALLS).fill(`{${inputs[i].map((x) => `${x}u`)}}`);
    return `static _Alignas(64) ${elementType(argument)} a${i}[${CALLS}][${inputs[i].length}] = {${operands}};`;
  });
  const escapes = ["out", ...ins.map((_, i) => `a${i}`)].map((name) => `__asm__ volatile("" : : "r"(${name}));`);
  return `__attribute__((aligned(64))) unsigned ${side}_${kernel.name}(unsigned passes, uint64_t *result) {
    static _Alignas(64) ${elementType(out)} out[${CALLS}][${length}];
    ${[...arrays, ...escapes].join("\n")}
    while (passes--) {
      for (int i = 0; i < ${CALLS}; i++) {
        ${callee}(out[i], ${ins.map((_, i) => `a${i}[i]`)});
        __asm__ volatile("" : : : "memory");
      }
    }
    for (int i = 0; i < ${length}; i++) result[i] = out[0][i];
    return ${length};
  }`;
}

/** Each function has its address taken: in a real program the loop is not its only caller. */
function side(name: string, rows: readonly Row[], calleeOf: (row: Row) => string): string {
  const callees = rows.map((row) => `(void (*)(void))${calleeOf(row)}`);
  const entries = rows.map((row) => entry(name, calleeOf(row), row));
  return [`void (*${name}_callees[])(void) = {${callees}};`, ...entries].join("\n");
}

function ourSource(rows: readonly Row[]): string {
  const kernels = rows.map(({ kernel, word }) =>
    portableFunction("f", `F_LOCAL void ${kernel.name}`, kernel.arguments, kernel.program, word),
  );
  const entries = side("our", rows, ({ kernel }) => kernel.name);
  return ["#include <stdint.h>", attributeMacros("f"), wordHelpers("f", rows[0].word), ...kernels, entries].join("\n");
}

function fiatSource(rows: readonly Row[]): string {
  const [{ file, word }] = rows;
  const path = join(crateFolder("aws-lc-sys"), "aws-lc/third_party/fiat", `${file}_${word}.h`);
  return `#include ${JSON.stringify(path)}\n${side("their", rows, ({ fiat }) => `${PREFIXES[file]}_${fiat.kernel.name}`)}`;
}

function mainSource(rows: readonly Row[]): string {
  const entries = rows.flatMap(({ kernel }) => [`our_${kernel.name}`, `their_${kernel.name}`]);
  return `#include <stdint.h>
typedef unsigned entry(unsigned passes, uint64_t *result);
entry ${entries};
static entry *const entries[] = {${entries}};
static uint64_t result[128];
unsigned run(unsigned number, unsigned passes) { return entries[number](passes, result); }
uint64_t element(unsigned i) { return result[i]; }
#if !defined(__wasm__)
#include <stdio.h>
#include <time.h>
static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}
int main(void) {
  for (unsigned number, passes; scanf("%u %u", &number, &passes) == 2; puts("")) {
    const long long start = now();
    const unsigned count = run(number, passes);
    printf("%lld", now() - start);
    for (unsigned i = 0; i < count; i++) printf(" %llu", (unsigned long long)element(i));
  }
}
#endif`;
}

type Command = readonly [program: string, ...options: string[]];

function made([program, ...args]: Command, extension: string, text = ""): string {
  return cached([toolchain(program), ...args, text], extension, (output) =>
    runProgram(program, [...args, "-o", output], text),
  );
}

function contest(target: string, word: WordBits, name: string, compiler: Command, linker = compiler): Contest {
  const compiled = (text: string) => made([...compiler, ...AWS_LC_MACROS, "-O2", "-w", "-c", "-xc", "-"], "o", text);
  return {
    name: `${name}-${target}`,
    title: `C under ${name} on ${target}`,
    word,
    has: (file) => file in PREFIXES,
    hasRow,
    build(rows) {
      const objects = [ourSource, fiatSource, mainSource].map((source) => compiled(source(rows)));
      const program = made([...linker, ...objects], "bin");
      return target === "wasm32" ? underNode(program) : [program];
    },
  };
}

const I386_LINKER: Command = ["i686-linux-gnu-gcc", "-static"];
const WASM_LINKER: Command = ["wasm-ld-19", "--no-entry", "--export=run", "--export=element"];

export const cContests: readonly Contest[] = [
  contest("x86-64", 64, "gcc", ["gcc"]),
  contest("x86-64", 64, "clang", ["clang-19"]),
  contest("i386", 32, "gcc", ["i686-linux-gnu-gcc", "-fno-pie"], I386_LINKER),
  contest("i386", 32, "clang", ["clang-19", "--target=i686-linux-gnu", "-fno-pie"], I386_LINKER),
  contest("wasm32", 32, "clang", ["clang-19", "--target=wasm32", "-ffreestanding"], WASM_LINKER),
];
