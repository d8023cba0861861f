/** Compiles calls into a header for a small core, and runs them there with their secrets marked. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dispatchSource, type Trial } from "../../../project/self-test/driver.js";
import {
  type Answer,
  type Call,
  callees,
  isBlock,
  memoryBytes,
  mismatch,
} from "../../../project/self-test/protocol.js";
import { outputOf } from "../../scratch.js";
import { fileWith, scratchFile, sourceFile } from "../libraries.js";
import { known, type Machine, MEMORY_BYTES } from "./machine.js";
import { PowerPc } from "./powerpc.js";
import { RiscV } from "./riscv.js";
import { Thumb } from "./thumb.js";

const riscV = (set: string) => ({
  machine: RiscV,
  options: [`-march=${set}`, "-mabi=ilp32", "-mno-relax"],
  target: "riscv32-none-elf",
  gcc: "riscv64-linux-gnu-gcc",
});

export const cores = {
  "Cortex-M0": {
    machine: Thumb,
    options: ["-mcpu=cortex-m0", "-mthumb"],
    target: "thumbv6m-none-eabi",
    gcc: "arm-linux-gnueabi-gcc",
  },
  PowerPC: { machine: PowerPc, options: ["-msoft-float"], target: "powerpc-none-elf", gcc: "powerpc-linux-gnu-gcc" },
  RV32IM: riscV("rv32im"),
  RV32I: riscV("rv32i"),
};

export interface Build {
  readonly core: keyof typeof cores;
  readonly compiler: "gcc" | `clang${string}`;
  readonly level: string;
  /** Further objects or archives to link. */
  readonly inputs?: readonly string[];
}

function link(trial: Trial, { core, compiler, level, inputs = [] }: Build): string {
  const { options, target, gcc } = cores[core];
  const compile = (source: string, ...more: string[]) => {
    const object = scratchFile(".o");
    const [command, ...own] = compiler === "gcc" ? [gcc, "-fno-pic"] : [compiler, `--target=${target}`];
    const bare = ["-ffreestanding", "-fno-jump-tables", "-I", sourceFile("small-cores")];
    outputOf(command, [...own, ...options, ...bare, ...more, "-c", source, "-o", object]);
    return object;
  };
  const declassify = "void declassify(const void *, __SIZE_TYPE__);\n#define FIELDSMITH_DECLASSIFY declassify\n";
  const objects = [
    compile(fileWith(`${declassify}${trial.text}\n${dispatchSource(trial)}`), level, "-fbuiltin"),
    compile(sourceFile("small-cores/runtime.c"), "-O1"),
  ];
  const program = scratchFile();
  outputOf("ld.lld-19", ["-N", "-Ttext=0x1000", "-e", "self_test_call", ...objects, ...inputs, "-o", program]);
  return program;
}

/** Copies an ELF file's segments to their addresses. */
function loadProgram(machine: Machine, path: string): void {
  const file = readFileSync(path);
  const word = (at: number) => (machine.littleEndian ? file.readUInt32LE(at) : file.readUInt32BE(at));
  for (let n = 0; n < file[machine.littleEndian ? 44 : 45]; n++) {
    const [type, offset, address, , size] = [0, 4, 8, 12, 16].map((member) => word(word(28) + 32 * n + member));
    if (type === 1) file.copy(new Uint8Array(machine.bytes.buffer), address, offset, offset + size);
  }
}

/** Whether the bytes at that argument of the call are no secret. */
type Publicity = (call: Call, position: number) => boolean;

const [POINTERS, SCALARS, BLOCKS] = [12 << 20, (12 << 20) + 4096, 13 << 20];

function answerTo(machine: Machine, call: Call, isPublic: Publicity, run: () => void): Answer {
  const places = (at: number, size: number) =>
    Array.from({ length: size }, (_, i) => known(at + (machine.littleEndian ? i : size - 1 - i)));
  const put = (at: number, size: number, value: bigint, secret: boolean) => {
    for (const [i, place] of places(at, size).entries()) {
      machine.store(place, 1, [Number((value >> BigInt(8 * i)) & 255n), secret ? -1 : 0]);
    }
  };
  const get = (at: number, size: number) =>
    places(at, size).reduceRight((sum, place) => (sum << 8n) | BigInt(machine.load(place, 1)[0]), 0n);
  let free = BLOCKS;
  const starts = call.arguments.map((_, i) => {
    free += 16 * Math.ceil(memoryBytes(call, i) / 16);
    return free - 16 * Math.ceil(memoryBytes(call, i) / 16);
  });
  for (const [i, given] of call.arguments.entries()) {
    if (!isBlock(given)) put(SCALARS + 8 * i, 8, BigInt(given), typeof given === "bigint");
    else {
      const { elementBytes: size, elements, over } = given;
      put(POINTERS + 4 * i, 4, BigInt(starts[over ?? i]), false);
      if (over === undefined)
        for (const [j, x] of elements.entries()) put(starts[i] + size * j, size, x, !isPublic(call, i));
    }
  }
  run();
  const halves = [0, 1].map((i) => BigInt(machine.r[machine.firstArgument + i][0] >>> 0));
  const [low, high] = machine.littleEndian ? halves : halves.reverse();
  const after = call.arguments.map((given, i) =>
    isBlock(given)
      ? given.elements.map((_, j) => get(starts[given.over ?? i] + given.elementBytes * j, given.elementBytes))
      : [],
  );
  return { returned: (high << 32n) | low, after };
}

const [STACK_END, STACK_TOP] = [MEMORY_BYTES - (1 << 18), MEMORY_BYTES - 256];

/** The functions that promise to clear the stack. */
const WIPING = /^fieldsmith_|_(inv|inv_by_power|sqrt|is_odd|(from_canonical|reduce)_bytes(_be)?)$/;

/** What a function returns is its caller's to clear. Unoptimized code has a copy in each of three frames. */
const STATUS_BYTES = 12;

/** Every leak, in words. The answers must be right too, which tests both the header and the model of the core. */
export function leaksOn(build: Build, trial: Trial, isPublic: Publicity = () => false): string[] {
  const program = link(trial, build);
  const symbols = [...outputOf("nm", ["-n", program]).matchAll(/^(\w+) [tT] ([^$.\n].*)/gm)].map(([, at, name]) => ({
    name,
    address: Number.parseInt(at, 16) & ~1,
  }));
  const [entry, declassify] = ["self_test_call", "declassify"].map(
    (name) => symbols.find((s) => s.name === name).address,
  );
  const machine: Machine = new cores[build.core].machine();
  loadProgram(machine, program);
  const names = callees(trial).map((call) => call.function);
  const leaks = new Set<string>();
  const answers = trial.calls.map((call) =>
    answerTo(machine, call, isPublic, () => {
      machine.r.fill(known(0));
      machine.r.splice(machine.firstArgument, 3, ...[names.indexOf(call.function), POINTERS, SCALARS].map(known));
      machine.enter(STACK_TOP);
      const stack = new Uint8Array(machine.secrets.buffer, STACK_END, STACK_TOP - STACK_END).fill(0);
      for (machine.pc = entry; machine.pc !== 0; machine.pc = machine.next) {
        if (machine.pc === declassify) {
          const [[start], [length]] = machine.r.slice(machine.firstArgument);
          new Uint8Array(machine.secrets.buffer).fill(0, start, start + length);
        }
        machine.step();
      }
      for (const [at, kind] of machine.leaks) {
        leaks.add(`${call.function}: a secret ${kind} in ${symbols.findLast(({ address }) => address <= at).name}`);
      }
      machine.leaks.clear();
      const left = WIPING.test(call.function) ? stack.filter(Boolean).length : 0;
      if (left > (trial.text.includes(` int ${call.function}(`) ? STATUS_BYTES : 0)) {
        leaks.add(
          `${call.function}: ${left} secret bytes stay, as far as ${stack.length - stack.findIndex(Boolean)} down the stack`,
        );
      }
    }),
  );
  assert.equal(mismatch(trial, answers), undefined);
  return [...leaks];
}
