/** A function's machine code with its unwind data, before it has a syntax: a kernel, a procedure's glue or an entry. */

import type { Instruction, Kernel } from "../../ir/kernel.js";
import type { GlueLine } from "../../ir/procedure.js";
import { loopHeads, poolAlignment } from "./syntax.js";
import { type Step, unwindSteps, type WindowsChange } from "./unwind.js";

export interface CodeStep extends Step {
  /** Those that stand before it. A `head` operand has the number of one, unless there is a `symbol`. */
  readonly labels?: readonly number[];
  /** The function that it calls, or the table that its `constant` operand is the start of. */
  readonly symbol?: string;
  /** From this instruction on, the frame is as if the prologue had made only these changes. */
  readonly frameFromHere?: readonly WindowsChange[];
}

export interface Code {
  /** `endbr64` goes before them. */
  readonly steps: readonly CodeStep[];
  /** In bytes. */
  readonly alignment: number;
  readonly pool?: { readonly alignment: number; readonly words: readonly bigint[] };
}

const CACHE_LINE = 64;
const [RSP, RBP] = [4, 5];

export function kernelCode(kernel: Kernel): Code {
  const heads = loopHeads(kernel);
  return {
    steps: unwindSteps(kernel).map((step, i) => (heads.has(i) ? { ...step, labels: [i] } : step)),
    alignment: CACHE_LINE,
    pool: kernel.constants.length > 0 ? { alignment: poolAlignment(kernel), words: kernel.constants } : undefined,
  };
}

export interface Targets {
  callee(name: string): string;
  table(name: string): string;
}

/** The frame opens with `push rbp; mov rbp, rsp`, and no other register is saved. */
function glueUnwinding({ mnemonic, operands: [first] }: Instruction): Omit<Step, "instruction"> {
  const cfa = (register: number, offset: number) => ({ kind: "cfa", register, offset }) as const;
  if (mnemonic === "leave") return { rules: [cfa(RSP, 8), { kind: "restored", register: RBP }] };
  if (first?.kind !== "register" || first.register !== RBP) return { rules: [] };
  if (mnemonic === "mov") return { change: { kind: "anchor" }, rules: [cfa(RBP, 16)] };
  if (mnemonic !== "push") throw new Error(`no unwind data describes what ${mnemonic} does to rbp`);
  return {
    change: { kind: "push", register: RBP },
    rules: [cfa(RSP, 16), { kind: "saved", register: RBP, depth: 16 }],
  };
}

export function glueCode(lines: readonly GlueLine[], targets: Targets): Code {
  const waiting: number[] = [];
  const steps = lines.flatMap((line): CodeStep[] => {
    if ("label" in line) {
      waiting.push(line.label);
      return [];
    }
    const { callee, table, ...instruction } = line;
    const symbol =
      callee !== undefined ? targets.callee(callee) : table !== undefined ? targets.table(table) : undefined;
    return [{ instruction, ...glueUnwinding(instruction), labels: waiting.splice(0), symbol }];
  });
  return { steps, alignment: CACHE_LINE };
}
