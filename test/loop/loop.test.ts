/** Counted loops: hand-written code that the checker accepts, and near misses of it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";
import { edited } from "../check/samples.js";

const word = [0n, 2n ** 64n - 1n];
const array = (name, passed) => ({ name, passed, elementBytes: 8, public: false, bounds: [word] });
const program = (inputs, body, outputs) => ({ inputs, body, outputs });
const assign = (op, dst, ...args) => ({ op, dst: [dst], type: "u64", args });

// f(sum, key, in, out, count): out[i] = (in[i] ^ key) + 7, and sum gains in[i].
const contract = {
  kind: "loop",
  arguments: [array("sum", "inout"), array("key", "in")],
  elementBytes: 8,
  blockElements: 1,
  writesBlocks: true,
  state: [word, word],
  setup: program([0, 1], [], [0, 1]),
  step: program([0, 1, 2], [assign("add", 3, 0, 2), assign("xor", 4, 1, 2), assign("add", 5, 4, 7n)], [3, 1, 5]),
  finish: program([0, 1], [], [0]),
};

const inRax = { register: 0, bytes: 8 };
const hint = { counter: 8, state: [inRax, { stack: 0, bytes: 8 }] };

const scalar = `section .text
global f
f:
    push rbx
    push qword [rsi]
    mov rax, [rdi]
    mov ebx, 7
.head:
    mov r9, [rdx]
    add rax, r9
    xor r9, [rsp]
    add r9, rbx
    mov [rcx], r9
    add rdx, 8
    lea rcx, [rcx + 8]
    dec r8
    jnz .head
    mov [rdi], rax
    add rsp, 8
    pop rbx
    ret
`;

function verdictOn(content, changes = {}) {
  const request = { contract, hint, convention: "sysv", instructionSet: "baseline", ...changes };
  return withObject({ content, syntax: "nasm", convention: request.convention }, ({ path }) =>
    certify({ ...request, object: path }),
  );
}

async function assertCertified(content, changes) {
  const verdict = await verdictOn(content, changes);
  assert.ok(verdict.certified, verdict.reason);
  return verdict;
}

async function assertRefused(content, rule, changes) {
  const verdict = await verdictOn(content, changes);
  assert.equal(verdict.certified, false);
  assert.equal(verdict.rule, rule, verdict.reason);
}

test("a loop is certified, with the stack that it uses", async () => {
  const verdict = await assertCertified(scalar);
  assert.equal(verdict.stackBytes, 16);
  assert.match(verdict.text[0], /count blocks of 8 bytes, from in to out/);
  await assertRefused(scalar, "stack-limit", { stackBytes: 8 });
});

test("the counter may go down by dec, sub or add", async () => {
  for (const count of ["sub r8, 1", "add r8, -1"]) await assertCertified(edited(scalar, { "dec r8": count }));
  for (const count of ["sub r8, 2", "inc r8", "dec r8d", "test r8, r8"]) {
    await assertRefused(edited(scalar, { "dec r8": count }), "loop-count");
  }
});

const nearMisses = {
  "a wrong setup": [{ "mov rax, [rdi]": "mov rax, [rsi]" }, "counterexample"],
  "a wrong step": [{ "add rax, r9": "sub rax, r9" }, "counterexample"],
  "a wrong constant": [{ "mov ebx, 7": "mov ebx, 8" }, "counterexample"],
  "a wrong finish": [{ "mov [rdi], rax": "inc rax\nmov [rdi], rax" }, "counterexample"],
  "a key that changes": [{ "dec r8": "inc qword [rsp]\ndec r8" }, "counterexample"],
  "a constant that is right only in the first turn": [{ "dec r8": "inc rbx\ndec r8" }, "uninitialised"],
  "an input pointer that stands still": [{ "add rdx, 8": "" }, "uninitialised"],
  "an output pointer that skips": [{ "[rcx + 8]": "[rcx + 16]" }, "uninitialised"],
  "a read of the next block": [{ "mov r9, [rdx]": "mov r10, [rdx + 8]\nmov r9, [rdx]" }, "footprint"],
  "a read after the last block": [{ "mov [rdi], rax": "mov r10, [rdx]\nmov [rdi], rax" }, "footprint"],
  "a write after the last block": [{ "mov [rdi], rax": "mov [rcx - 8], rax\nmov [rdi], rax" }, "footprint"],
  "a write to out in the setup": [{ "mov ebx, 7": "mov ebx, 7\nmov [rcx], rbx" }, "aliasing"],
  "a fixed output written in the body": [{ "dec r8": "mov [rdi], rax\ndec r8" }, "footprint"],
  "an output block that is not written": [{ "mov [rcx], r9": "" }, "uninitialised"],
  "a read of in after the write to out": [{ "add rdx, 8": "mov r10, [rdx]\nadd rdx, 8" }, "aliasing"],
  "one turn too few": [{ "mov ebx, 7": "mov ebx, 7\ndec r8" }, "loop-count"],
  "a branch on the state": [{ "jnz .head": "test rax, rax\njnz .head" }, "loop-count"],
  "a branch on the wrong flag": [{ "jnz .head": "jns .head" }, "undefined-flag"],
  "an early exit": [{ "add rdx, 8": "jz .out\nadd rdx, 8", "mov [rdi], rax": ".out: mov [rdi], rax" }, "footprint"],
  "a result that depends on the count": [{ "add rax, r9": "add rax, r8" }, "loop-count"],
  "a register that is not restored": [{ "pop rbx": "pop r9" }, "unrestored-register"],
  "a stack that grows": [{ "dec r8": "push rax\ndec r8" }, "stack-pointer"],
  "a call that stays open": [{ "add rdx, 8": "call .on\nnop\n.on: pop r10\nadd rdx, 8" }, "unmatched-call"],
  "no loop at all": [{ "jnz .head": "" }, "loop-shape"],
};

for (const [name, [changes, rule]] of Object.entries(nearMisses)) {
  test(`a loop with ${name} is refused`, () => assertRefused(edited(scalar, changes), rule));
}

test("the body may make a call that returns", () =>
  assertCertified(edited(scalar, { "add rdx, 8": "call .advance\njmp .on\n.advance: add rdx, 8\nret\n.on:" })));

test("the body may read a fixed input only if out cannot overwrite it", async () => {
  const rereading = edited(scalar, { "xor r9, [rsp]": "xor r9, [rsi]" });
  const inArgument = { hint: { ...hint, state: [inRax, { argument: 1, offset: 0, bytes: 8 }] } };
  await assertCertified(rereading, { ...inArgument, contract: { ...contract, inPlace: false } });
  await assertRefused(rereading, "footprint", inArgument);
});

test("the setup may not write to out, even where that spoils no input", async () => {
  const apart = { contract: { ...contract, inPlace: false } };
  await assertRefused(edited(scalar, { "mov ebx, 7": "mov ebx, 7\nmov [rcx], rbx" }), "footprint", apart);
});

test("state below the stack pointer needs a red zone", async () => {
  const below = edited(scalar, { "push qword [rsi]": "mov r9, [rsi]\nmov [rsp - 8], r9", "[rsp]": "[rsp - 8]" });
  const source = edited(below, { "add rsp, 8": "" });
  const placed = { hint: { ...hint, state: [inRax, { stack: -8, bytes: 8 }] } };
  await assertCertified(source, placed);
  await assertRefused(source, "red-zone", { ...placed, redZone: false });
});

test("a hint that lies about the state or the counter proves nothing", async () => {
  const lies = [
    { counter: 0 },
    { state: [hint.state[1], inRax] },
    { state: [inRax, inRax] },
    { state: [inRax] },
    { state: [{ register: 0, bytes: 4 }, hint.state[1]] },
    { state: [inRax, { argument: 2, offset: 0, bytes: 8 }] },
  ];
  for (const lie of lies) assert.equal((await verdictOn(scalar, { hint: { ...hint, ...lie } })).certified, false);
});

test("a reference program cannot keep the state within narrow bounds", () =>
  assertRefused(scalar, "loop-state", { contract: { ...contract, state: [[0n, 1000n], word] } }));

test("under Win64, state stays in a vector register that the caller gets back", async () => {
  const vector = `section .text
global f
f:
    sub rsp, 24
    vmovdqu [rsp], xmm6
    mov r10, [rsp + 64]
    vmovq xmm6, [rcx]
    vpinsrq xmm6, xmm6, [rdx], 1
.head:
    vmovq xmm0, [r8]
    vpaddq xmm6, xmm6, xmm0
    vpextrq rax, xmm6, 1
    xor rax, [r8]
    add rax, 7
    mov [r9], rax
    add r8, 8
    add r9, 8
    dec r10
    jnz .head
    vmovq [rcx], xmm6
    vmovdqu xmm6, [rsp]
    add rsp, 24
    ret
`;
  const state = [0, 8].map((offset) => ({ vector: 6, offset, bytes: 8 }));
  const target = { convention: "win64", instructionSet: "avx2", hint: { counter: 10, state } };
  assert.deepEqual((await assertCertified(vector, target)).features, ["AVX2"]);
  await assertRefused(edited(vector, { "vmovdqu xmm6, [rsp]": "" }), "unrestored-register", target);
  await assertRefused(edited(vector, { "vmovq xmm0, [r8]": "vpbroadcastq xmm0, [r8]" }), "counterexample", target);
});
