/**
 * The way from Windows into System V code: a small function that follows the Win64 convention, and calls that code.
 *
 * It moves the arguments, and keeps the registers that only Windows wants kept: rsi, rdi and, around vector code, xmm6
 * to xmm15. It also touches each page of stack that the code may need, from the top down, since Windows maps a page only
 * when the one above it is in use.
 */

import type { Instruction, MachineOperand } from "../../ir/kernel.js";
import type { Code, CodeStep } from "./code.js";
import { PAGE_BYTES, type WindowsChange } from "./unwind.js";

/** All that an entry depends on, but for its symbol. */
export interface Callee {
  readonly argumentCount: number;
  readonly usesVectors: boolean;
  /** The most that it takes below its return address. */
  readonly stackBytes: number;
  /** Whether it promises to leave nothing on the stack. Then the entry leaves nothing either, and changes no flag. */
  readonly erases: boolean;
}

export interface PlacedEntry extends Callee {
  /** The symbol of the System V code. */
  readonly callee: string;
}

export const entrySymbol = (callee: string): string => `${callee}_win64`;

const [RAX, RCX, RDX, RSP, RBP, RSI, RDI, R8, R9] = [0, 1, 2, 4, 5, 6, 7, 8, 9];
const WIN64_ARGUMENTS = [RCX, RDX, R8, R9];
const SYSV_ARGUMENTS = [RDI, RSI, RDX, RCX, R8, R9];
const KEPT_REGISTERS = [RDI, RSI];
const KEPT_VECTORS = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

const register = (n: number): MachineOperand => ({ kind: "register", register: n, size: 8 });
const vector = (n: number): MachineOperand => ({ kind: "vector", register: n, size: 16 });
const number = (n: number): MachineOperand => ({ kind: "immediate", value: BigInt(n) });
const slot = (displacement: number, size: 8 | 16 = 8, base = RSP): MachineOperand => ({
  kind: "memory",
  base,
  displacement,
  size,
});

/** Only Windows runs it, so it has no rules for DWARF. */
const step = (mnemonic: string, operands: Instruction["operands"], change?: WindowsChange): CodeStep => ({
  instruction: { mnemonic, operands },
  change,
  rules: [],
});

const range = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, i) => i);
const push = (n: number) => step("push", [register(n)], { kind: "push", register: n });
const pop = (n: number) => step("pop", [register(n)]);
const allocate = (bytes: number) => step("sub", [register(RSP), number(bytes)], { kind: "allocate", bytes });
const clear = (offset: number) => step("mov", [slot(offset), number(0)]);

/** From rsp upwards lie the arguments that go on the stack, and then the vectors. */
function layout({ argumentCount, usesVectors }: Callee) {
  const outgoing = range(argumentCount - SYSV_ARGUMENTS.length).map((i) => 8 * i);
  const start = 16 * Math.ceil(outgoing.length / 2);
  const vectors = (usesVectors ? KEPT_VECTORS : []).map((n, i) => ({ register: n, offset: start + 16 * i }));
  return { outgoing, vectors, bytes: start + 16 * vectors.length };
}

/** The call touches the first page, and the callee's last one needs no probe. */
const probeCount = ({ stackBytes }: Callee): number =>
  stackBytes > PAGE_BYTES ? Math.ceil(stackBytes / PAGE_BYTES) : 0;

/** From the last part of the prologue until the vectors are back. `home` is where the caller's arguments start. */
function calling(callee: Callee, symbol: string, home: number): CodeStep[] {
  const { outgoing, vectors } = layout(callee);
  const given = (i: number) => (i < WIN64_ARGUMENTS.length ? register(WIN64_ARGUMENTS[i]) : slot(home + 8 * i));
  return [
    ...vectors.map((own) =>
      step("vmovdqu", [slot(own.offset, 16), vector(own.register)], { kind: "save-vector", ...own }),
    ),
    ...range(probeCount(callee)).map((page) => clear(-8 - PAGE_BYTES * page)),
    ...outgoing.flatMap((offset, i) => [
      step("mov", [register(RAX), given(SYSV_ARGUMENTS.length + i)]),
      step("mov", [slot(offset), register(RAX)]),
    ]),
    ...SYSV_ARGUMENTS.slice(0, callee.argumentCount).map((n, i) => step("mov", [register(n), given(i)])),
    { ...step("call", [{ kind: "head", instruction: 0 }]), symbol },
    ...vectors.map((own) => step("vmovdqu", [vector(own.register), slot(own.offset, 16)])),
  ];
}

/** The shortest, for a field's `mul` and the like. */
function plainSteps(callee: Callee, symbol: string): CodeStep[] {
  const bytes = layout(callee).bytes + 8;
  return [
    ...KEPT_REGISTERS.map(push),
    allocate(bytes),
    ...calling(callee, symbol, bytes + 8 * KEPT_REGISTERS.length + 8),
    step("add", [register(RSP), number(bytes)]),
    ...[...KEPT_REGISTERS].reverse().map(pop),
  ];
}

/** It clears where it kept registers, so from then on the unwind data must not look for them there. */
function erasingSteps(callee: Callee, symbol: string): CodeStep[] {
  const { outgoing, vectors, bytes } = layout(callee);
  const home = bytes + 16;
  const kept = KEPT_REGISTERS.map((n, i) => ({ register: n, offset: home + 8 * i }));
  const opening = [
    push(RBP),
    ...(bytes > 0 ? [allocate(bytes)] : []),
    step("mov", [register(RBP), register(RSP)], { kind: "anchor" }),
  ];
  const ofCallee = [-8, -16]; // Its return address, and the rbp that it saved.
  const used = [...ofCallee, ...outgoing, ...vectors.flatMap(({ offset }) => [offset, offset + 8])];
  const [first, ...clearing] = [...used, ...kept.map(({ offset }) => offset)].map(clear);
  return [
    ...opening,
    ...kept.map((own) => step("mov", [slot(own.offset), register(own.register)], { kind: "save", ...own })),
    ...calling(callee, symbol, home),
    ...kept.map((own) => step("mov", [register(own.register), slot(own.offset)])),
    { ...first, frameFromHere: opening.flatMap(({ change }) => change ?? []) },
    ...clearing,
    step("lea", [register(RSP), slot(bytes, 8, RBP)]),
    pop(RBP),
  ];
}

export function entryCode(entry: PlacedEntry): Code {
  const steps = (entry.erases ? erasingSteps : plainSteps)(entry, entry.callee);
  return { steps: [...steps, step("ret", [])], alignment: 32 };
}

/** The most that an entry and the home space of its caller add to the stack of scalar code with so many arguments. */
export const entryBytes = (argumentCount: number): number => 64 + 8 * argumentCount;
