/** A small function that the tests of `check` bend in many ways: addition modulo 2^61 - 1, in one limb. */

import assert from "node:assert/strict";
import type { LocatedRefusal } from "../../project/check/refusal.js";
import { type Check, checkSource } from "../../project/check/source.js";
import type { Source } from "../../toolchain/assemble.js";

export const modulus = 2n ** 61n - 1n;
export const contractArguments = ["--field", "2^61 - 1", "--strategy", "montgomery", "--op", "add"];

export const addition: Check = {
  contract: { kind: "field", modulus, strategy: "montgomery", op: "add" },
  convention: "sysv",
  instructionSet: "adx",
};

export const nasmSample = `; out = a + b mod 2^61 - 1
default rel
section .text
global field_add
field_add:
    mov rax, [rsi]
    add rax, [rdx]
    mov rcx, rax
    sub rcx, [prime]
    cmovnc rax, rcx
    mov [rdi], rax
    ret
section .rodata
prime: dq 0x1fffffffffffffff
`;

export const intelSample = `// out = a + b mod 2^61 - 1
.intel_syntax noprefix
.text
.globl field_add
field_add:
    mov rax, [rsi]
    add rax, [rdx]
    mov rcx, rax
    sub rcx, [rip + prime]
    cmovnc rax, rcx
    mov [rdi], rax
    ret
.section .rodata
prime: .quad 0x1fffffffffffffff
.section .note.GNU-stack, "", @progbits
`;

export const attSample = `.text
.globl field_add
field_add:
    movq (%rsi), %rax
    addq (%rdx), %rax
    movq %rax, %rcx
    subq prime(%rip), %rcx
    cmovncq %rcx, %rax
    movq %rax, (%rdi)
    ret
.section .rodata
prime: .quad 0x1fffffffffffffff
`;

export const win64Sample = edited(nasmSample, {
  "[rdx]": "[r8]",
  "[rsi]": "[rdx]",
  "mov rcx, rax": "mov r9, rax",
  "sub rcx": "sub r9",
  "rax, rcx": "rax, r9",
  "[rdi]": "[rcx]",
  ".rodata": ".rdata rdata",
});

/** Replaces the first occurrence of each key, in order. Each must be there. */
export function edited(text: string, changes: Record<string, string>): string {
  return Object.entries(changes).reduce((result, [from, to]) => {
    assert.ok(result.includes(from), `no ${from} to replace`);
    return result.replace(from, () => to);
  }, text);
}

const sourceOf = (source: string | Source): Source => (typeof source === "string" ? { content: source } : source);

export async function certified(source: string | Source, changes: Partial<Check> = {}) {
  const outcome = await checkSource(sourceOf(source), { ...addition, ...changes });
  if (!outcome.certified) assert.fail(`refused: ${outcome.reason}`);
  return outcome;
}

export async function refused(source: string | Source, changes: Partial<Check> = {}): Promise<LocatedRefusal> {
  const outcome = await checkSource(sourceOf(source), { ...addition, ...changes });
  if (outcome.certified) assert.fail("it was certified");
  return outcome;
}
