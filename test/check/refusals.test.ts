/** Each refusal, as one change to a function that is certified, with the line and the instruction that it names. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../fields/contracts.js";
import { addition, certified, edited, intelSample, modulus, nasmSample, refused, win64Sample } from "./samples.js";

/** Puts lines before the function's first instruction, which is on line 6. */
const opening = (...lines: string[]) =>
  edited(nasmSample, { "    mov rax, [rsi]": `${lines.join("\n")}\nmov rax, [rsi]` });
const changed = (changes: Record<string, string>) => edited(nasmSample, changes);

const branching = { "cmovnc rax, rcx": "jc .keep\nmov rax, rcx\n.keep:" };

/** What is wrong, the source, the rule, the line, the instruction, and words of the reason. */
const cases: [string, string, string, number, string, RegExp][] = [
  ["a branch on data", changed(branching), "branch-on-data", 10, "jb", /depends on data/],
  ["an address from data", opening("mov rax, [rsi]", "mov rax, [rdx + rax]"), "address-from-data", 7, "mov", /address/],
  ["a division", opening("div qword [rsi]"), "variable-time", 6, "div", /running time/],
  ["a repeated move", opening("rep movsq"), "variable-time", 6, "rep movsq", /running time/],
  ["a read past an input", changed({ "[rsi]": "[rsi + 1]" }), "footprint", 6, "mov", /reads outside a/],
  ["a read before an input", changed({ "[rdx]": "[rdx - 8]" }), "footprint", 7, "add", /reads outside b.*-8/],
  ["a write past the output", opening("mov byte [rdi + 8], 0"), "footprint", 6, "mov", /writes outside out/],
  ["a write to an input", opening("or qword [rdx], 0"), "writes-input", 6, "or", /b, which is an input/],
  ["a write to a constant", opening("or qword [prime], 0"), "footprint", 6, "or", /read-only/],
  ["a read past the constants", changed({ "[prime]": "[prime + 4]" }), "footprint", 9, "sub", /outside the constants/],
  ["a write to the caller's frame", opening("mov [rsp + 8], rax"), "footprint", 6, "mov", /caller's stack/],
  ["a write to the return address", opening("mov [rsp], rax"), "footprint", 6, "mov", /return address/],
  ["a pointer that is no argument", opening("mov rax, [rcx]"), "not-an-argument", 6, "mov", /through rcx/],
  [
    "a flag that mul left undefined",
    opening("mov eax, 1", "mov r8, rdx", "mul rax", "setz al"),
    "undefined-flag",
    9,
    "sete",
    /ZF/,
  ],
  ["a flag from the caller", changed({ "add rax": "adc rax" }), "undefined-flag", 7, "adc", /CF/],
  [
    "a register that was never set",
    changed({ "mov rax, [rsi]": "nop" }),
    "not-an-argument",
    7,
    "add",
    /rax had on entry/,
  ],
  ["stack that was never set", changed({ "[rdx]": "[rsp - 8]" }), "uninitialised", 7, "add", /never set/],
  ["a clobbered rbx", opening("xor ebx, ebx"), "unrestored-register", 13, "ret", /rbx/],
  [
    "registers popped in the wrong order",
    opening("push r12", "push r13", "pop r12", "pop r13"),
    "unrestored-register",
    16,
    "ret",
    /r12/,
  ],
  ["a call to the next instruction", opening("call .here", ".here: pop rcx"), "unmatched-call", 6, "call", /shadow/],
  ["a call that no ret answers", opening("call .on", "nop", ".on: pop rcx"), "unmatched-call", 15, "ret", /shadow/],
  [
    "a ret that answers no call",
    opening("lea rax, [.on]", "push rax", "ret", ".on:"),
    "unmatched-call",
    8,
    "ret",
    /shadow/,
  ],
  [
    "a ret to another place than after its call",
    opening("call .sub", "nop", "jmp .on", ".sub: add qword [rsp], 1", "ret", ".on:"),
    "unmatched-call",
    10,
    "ret",
    /shadow/,
  ],
  ["a push without its pop", opening("push rbx"), "return", 13, "ret", /out of balance/],
  [
    "a value below the red zone",
    opening("mov rax, [rdx]", "mov [rsp - 136], rax", "add rax, [rsp - 136]"),
    "red-zone",
    8,
    "add",
    /signal/,
  ],
  ["a constant in the code", changed({ "section .rodata\n": "" }), "data-in-code", 9, "sub", /among the instructions/],
  ["a constant in .data", changed({ ".rodata": ".data" }), "relocation", 9, "sub", /\.data, which is writable/],
  [
    "an external constant",
    changed({ "prime: dq 0x1fffffffffffffff": "extern prime" }),
    "relocation",
    9,
    "sub",
    /prime, which is not defined/,
  ],
  [
    "an external call",
    `${opening("call helper wrt ..plt")}extern helper\n`,
    "relocation",
    6,
    "call",
    /helper, which is not defined/,
  ],
  ["an absolute address", changed({ "default rel": "default abs" }), "relocation", 9, "sub", /absolute/],
  ["a vector instruction", opening("pxor xmm0, xmm0"), "instruction", 6, "pxor", /model/],
  ["an indirect jump", opening("jmp rax"), "instruction", 6, "jmp rax", /model/],
  ["a system call", opening("syscall"), "instruction", 6, "syscall", /model/],
  ["a change of the direction flag", opening("std"), "instruction", 6, "std", /model/],
  ["a shift by data", opening("mov rcx, [rsi]", "shl rcx, cl"), "count-from-data", 7, "shl", /constant counts/],
  ["a comparison of pointers", opening("cmp rdi, rsi"), "pointer-as-number", 6, "cmp", /address of/],
  ["a read after a write in place", opening("mov qword [rdi], 0"), "aliasing", 7, "mov", /wrong in place/],
  ["no output", changed({ "mov [rdi], rax": "nop" }), "output-not-written", 12, "ret", /out\[0\]/],
  ["a loop without end", opening("jmp $"), "instruction-limit", 6, "jmp", /50000 instructions/],
  ["a stack pointer that rises", opening("add rsp, 16"), "stack-pointer", 6, "add", /leaves rsp outside/],
  ["a jump into data", opening("jmp prime"), "footprint", 6, "jmp", /\.rodata, which is not code/],
  ["a huge frame", opening("mov [rsp - 0x10001], al"), "stack-limit", 6, "mov", /65536/],
];

for (const [name, source, rule, line, instruction, reason] of cases) {
  test(`${name} is refused`, async () => {
    const refusal = await refused(source);
    assert.equal(refusal.rule, rule, refusal.reason);
    assert.match(refusal.reason, reason);
    assert.equal(refusal.source?.line, line);
    assert.ok(refusal.instruction?.startsWith(instruction), refusal.instruction);
  });
}

test("the function itself is certified, with what it really needs", async () => {
  const plain = await certified(nasmSample);
  assert.deepEqual([plain.method, plain.features, plain.stackBytes, plain.instructions], ["algebra", [], 0, 7]);
  const fancy = await certified(
    opening("push rbx", "mov rbx, [rsi]", "rorx rbx, rbx, 1", "mov [rsp - 24], rbx", "pop rbx"),
  );
  assert.deepEqual([fancy.features, fancy.stackBytes], [["BMI2"], 32]);
});

test("data that execution runs into or jumps over is refused, and dead code is not", async () => {
  assert.equal((await refused(opening("db 0x06, 0x07"))).rule, "data-in-code");
  for (const data of ["db 0x06, 0x07", "db 0x90, 0x48, 0xb8"]) {
    const { rule, source } = await refused(opening("jmp .over", data, ".over:"));
    assert.deepEqual([rule, source?.line], ["data-in-code", 6]);
  }
  await certified(opening("jmp .over", "div rbx", "align 32", ".over:"));
});

test("code without a ret is refused", async () => {
  assert.match((await refused(changed({ "    ret\n": "" }))).reason, /without a ret/);
});

test("calls may nest, and a callee may end in a jump to another", async () => {
  await certified(opening("call .outer", "jmp .on", ".outer: call .inner", "jmp .inner", ".inner: ret", ".on:"));
});

test("a branch on a constant is followed, and so are local calls", async () => {
  const counted = opening(
    "mov ecx, 3",
    ".again: call .nothing",
    "dec ecx",
    "jnz .again",
    "jmp .go",
    ".nothing: ret",
    ".go:",
  );
  assert.equal((await certified(counted)).instructions, 21);
});

test("what is wrong only in place passes without aliasing", async () => {
  await certified(opening("mov qword [rdi], 0"), { contract: { ...addition.contract, inPlace: false } });
});

test("the target can forbid the red zone, BMI2 and a large frame", async () => {
  const spilling = changed({ "mov rcx, rax": "mov [rsp - 8], rax\nmov rcx, [rsp - 8]" });
  await certified(spilling, { stackBytes: 8 });
  assert.equal((await refused(spilling, { redZone: false })).rule, "red-zone");
  assert.equal((await refused(spilling, { stackBytes: 7 })).rule, "stack-limit");
  const rotating = changed({ "mov rcx, rax": "rorx rcx, rax, 0" });
  await certified(rotating);
  assert.equal((await refused(rotating, { instructionSet: "baseline" })).rule, "feature");
});

test("Win64 has its own arguments and saved registers, and a stack of one page", async () => {
  const win64 = { convention: "win64" } as const;
  await certified(win64Sample, win64);
  assert.match((await refused(edited(win64Sample, { ret: "xor esi, esi\nret" }), win64)).reason, /restoring rsi/);
  assert.equal((await refused(edited(win64Sample, { ret: "mov [rsp - 4097], al\nret" }), win64)).rule, "stack-limit");
  assert.equal((await refused(win64Sample)).rule, "not-an-argument");
});

test("wrong code comes with inputs that show it, even if only one sum in 2^61 does", async () => {
  const { kind, counterexample } = await refused(changed({ cmovnc: "cmova" }));
  assert.equal(kind, "wrong");
  const [[a], [b]] = counterexample.inputs.map(({ elements }) => elements);
  assert.ok(a < modulus && b < modulus);
  assert.equal(a + b, modulus);
  assert.deepEqual(counterexample.outputs, [{ name: "out", elements: [modulus] }]);
});

test("a wrong result is shown beside the right one", async () => {
  const { inputs, fault } = (await refused(changed({ "add rax": "xor rax" }))).counterexample;
  const [[a], [b]] = inputs.map(({ elements }) => elements);
  assert.equal(fault.expected, (a + b) % modulus);
  assert.equal(fault.actual, (a ^ b) % modulus);
});

test("code that is wrong where no search finds it is not proved, and not called wrong", async () => {
  const trap = "imul rcx, rax, 0x2545f491\nror rcx, 29\nimul rcx, rcx, 0x6c078965\ncmp rcx, 0x1234567\ncmove rax, rcx";
  const { kind, counterexample } = await refused(changed({ "mov [rdi], rax": `${trap}\nmov [rdi], rax` }));
  assert.deepEqual([kind, counterexample], ["unproved", undefined]);
});

test("a refusal names the line of a GNU source, and of the macro call in NASM", async () => {
  const gnu = await refused({ content: edited(intelSample, { "[rdx]": "[rdx + 8]" }), path: "missing/add.S" });
  assert.deepEqual(gnu.source, { file: "missing/add.S", line: 7 });
  const macro = `%macro stray 0\nnop\nmov rax, [rcx]\n%endmacro\n${opening("stray")}`;
  assert.equal((await refused(macro)).source?.line, 10);
});

test("a proof that would take too long is given up", async () => {
  // Each square is a new term of the sum, so the E-graph's work grows with the square of the length.
  const summing = changed({ "mov [rdi], rax": "%rep 20000\nimul rcx, rcx\nadd rax, rcx\n%endrep\nmov [rdi], rax" });
  const { arguments: signature } = await describe(addition.contract);
  const contract = {
    kind: "program",
    arguments: signature,
    program: { inputs: [0, 1], body: [], outputs: [0] },
  } as const;
  assert.equal((await refused(summing, { contract, timeLimit: 1, counterexample: false })).rule, "time-limit");
});
