import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gnuFile, nasmFile } from "../../emitter/assembly/files.js";
import type { Kernel, MachineOperand, Size } from "../../ir/kernel.js";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { immediate, instruction, memory, register, sumKernel } from "./kernels.js";

const cwd = scratchFolder();
const sum = sumKernel({ convention: "sysv", framePointer: false, redZone: true }, 0);

/** The objects that gcc, clang and nasm make of one kernel. */
function objectsOf(kernel: Kernel, header: string[] = [], flags: string[] = []): string[] {
  const file = { header, functions: [{ symbol: "add", kernel }] };
  writeFileSync(join(cwd, "add.S"), gnuFile(file));
  writeFileSync(join(cwd, "add.asm"), nasmFile(file));
  const gnu = ["-c", "-std=c99", "-Wa,--fatal-warnings", "add.S"];
  return Object.entries({ gcc: gnu, clang: gnu, nasm: ["-f", "elf64", "-Werror", "add.asm"] }).map(([tool, args]) => {
    outputOf(tool, [...args, ...flags, "-o", `${tool}.o`], { cwd });
    return `${tool}.o`;
  });
}

function disassembly(object: string): string[] {
  const listing = outputOf("objdump", ["-d", "-Mintel", "--no-show-raw-insn", object], { cwd });
  return [...listing.matchAll(/^ +\w+:\t([^#\n]*)/gm)].map(([, text]) => text.trim().replace(/ +/, " "));
}

test("all three assemblers read each form of instruction as it is meant", () => {
  const [rax, rcx, r9] = [register(0), register(1), register(9)];
  const constant: MachineOperand = { kind: "constant", index: 1 };
  const scaled = (scale: Size, base?: number): MachineOperand => ({
    kind: "memory",
    base,
    index: 9,
    scale,
    displacement: 0,
    size: 8,
  });
  const forms: [string, string, ...MachineOperand[]][] = [
    ["mulx rax,r9,QWORD PTR [rip+0x0]", "mulx", rax, r9, constant],
    ["mul QWORD PTR [rsi-0x8]", "mul", memory(6, -8)],
    ["adox rax,QWORD PTR [r13+0x100]", "adox", rax, memory(13, 256)],
    ["adcx r9,rax", "adcx", r9, rax],
    ["imul rax,r9,0x13", "imul", rax, r9, immediate(19)],
    ["movabs r9,0xffffffff00000001", "mov", r9, immediate(0xffffffff00000001n)],
    ["mov eax,0xffffffff", "mov", register(0, 4), immediate(0xffffffff)],
    ["mov QWORD PTR [rdi],0xffffffffffffffed", "mov", memory(7), immediate(-19)],
    ["mov BYTE PTR [rdi+0x1],sil", "mov", memory(7, 1, 1), register(6, 1)],
    ["mov WORD PTR [rdi],r9w", "mov", memory(7, 0, 2), register(9, 2)],
    ["movzx r9d,BYTE PTR [rsi]", "movzx", register(9, 4), memory(6, 0, 1)],
    ["movzx eax,cx", "movzx", register(0, 4), register(1, 2)],
    ["movsxd rax,r9d", "movsxd", rax, register(9, 4)],
    ["lea rax,[r9*2+0x0]", "lea", rax, scaled(2)],
    ["lea rax,[rcx+r9*8]", "lea", rax, scaled(8, 1)],
    ["shrd rax,r9,0x33", "shrd", rax, r9, immediate(51)],
    ["shl r9,0xd", "shl", r9, immediate(13)],
    ["rorx rax,r9,0x20", "rorx", rax, r9, immediate(32)],
    ["bzhi rax,r9,rcx", "bzhi", rax, r9, rcx],
    ["andn rax,r9,rcx", "andn", rax, r9, rcx],
    ["cmovae rax,r9", "cmovnc", rax, r9],
    ["cmovb rax,r9", "cmovb", rax, r9],
    ["setb BYTE PTR [rsp-0x1]", "setc", memory(4, -1, 1)],
    ["bt r9,0x0", "bt", r9, immediate(0)],
    ["bswap r9", "bswap", r9],
    ["ret", "ret"],
  ];
  const instructions = forms.map(([, mnemonic, ...operands]) => instruction(mnemonic, ...operands));
  for (const object of objectsOf({ ...sum, instructions })) {
    assert.deepEqual(disassembly(object), ["endbr64", ...forms.map(([text]) => text)], object);
  }
});

test("the symbol is hidden and takes a prefix, the constants are read-only, and the notes are there", () => {
  for (const object of objectsOf(sum, [], ["-DFIELDSMITH_PREFIX=my_"])) {
    const report = outputOf("readelf", ["-WSsn", object], { cwd });
    assert.match(report, / [1-9]\d* FUNC +GLOBAL HIDDEN +\d+ my_add$/m, object);
    assert.match(report, /\.rodata +PROGBITS +\w+ \w+ 000010 00 +A /, object);
    assert.match(report, /x86 feature: IBT, SHSTK/, object);
    assert.match(report, /\.note\.GNU-stack +PROGBITS +\w+ \w+ 000000 00 +0/, object);
    outputOf("cc", ["-shared", "-Wl,--fatal-warnings,-ztext", object, "-o", "add.so"], { cwd });
  }
});

test("no text leaves the opening comment or swallows what follows it", () => {
  const expected = disassembly(objectsOf(sum)[0]);
  for (const text of ["*/ nop\nnop\rnop\u2028nop\0 \\", "/* ??/", "\\ \t"]) {
    for (const object of objectsOf(sum, [text])) assert.deepEqual(disassembly(object), expected);
  }
  assert.throws(() => gnuFile({ header: [], functions: [{ symbol: "f\nnop", kernel: sum }] }), /not an identifier/);
});

test("the .S file assembles for macOS and is empty on other CPUs; NASM refuses the wrong format", () => {
  objectsOf(sum);
  outputOf("clang", ["--target=x86_64-apple-darwin", "-c", "add.S", "-o", "mac.o"], { cwd });
  outputOf("clang", ["--target=aarch64-linux-gnu", "-c", "add.S", "-o", "arm.o"], { cwd });
  assert.doesNotMatch(outputOf("readelf", ["-s", "arm.o"], { cwd }), /FUNC/);
  assert.match(run("nasm", ["-f", "win64", "add.asm"], { cwd }).stderr, /assemble this file with -f elf64/);
});
