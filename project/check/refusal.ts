/** A refusal, with the line and the instruction that it is about, and its text. */

import { hex } from "../../ir/json.js";
import type { ObjectFile, SourceLine } from "../../toolchain/assemble.js";
import type { Counterexample, Refusal } from "../../toolchain/certify.js";
import { disassemble } from "./disassemble.js";

export interface LocatedRefusal extends Refusal {
  readonly instruction?: string;
  readonly source?: SourceLine;
}

/** The checker calls everything outside its model unsupported. The disassembler can say more. */
export async function locate(refusal: Refusal, object?: ObjectFile): Promise<LocatedRefusal> {
  if (!refusal.place) return refusal;
  const bytes = Buffer.from(refusal.place.bytes, "hex");
  const [found, source] = await Promise.all([
    disassemble(bytes, refusal.place.offset),
    object?.lineAt({ ...refusal.place, bytes }),
  ]);
  const place = { ...refusal.place, bytes: bytes.toString("hex", 0, found?.length) };
  const located = { ...refusal, place, instruction: found?.text, source };
  if (refusal.rule !== "instruction") return located;
  if (!found) {
    const reason = "execution reaches bytes that are no instruction; move data to a read-only data section";
    return { ...located, kind: "unsafe", rule: "data-in-code", reason };
  }
  if (!found.variableTime) return located;
  const reason = "the running time of this instruction depends on its operands";
  return { ...located, kind: "unsafe", rule: "variable-time", reason };
}

function headline({ kind, rule }: Refusal): string {
  if (rule === "instruction") return "unsupported instruction";
  const headlines = {
    wrong: "wrong",
    unproved: "could not prove",
    unsafe: "unsafe",
    unsupported: "unsupported",
    limit: "over a limit",
  };
  return headlines[kind];
}

function placeLines({ place, source, instruction }: LocatedRefusal): string[] {
  if (!place) return [];
  const offset = `${place.section}+0x${place.offset.toString(16)}`;
  const where = source ? `${source.file}:${source.line} (${offset})` : offset;
  return [`at ${where}: ${instruction ?? `bytes ${place.bytes}`}`];
}

function counterexampleLines({ inputs, outputs, expected, fault }: Counterexample): string[] {
  const values = (title: string, list: Counterexample["inputs"]): string[] => [
    title,
    ...list.map(({ name, elements }) => `  ${name} = [${elements.map(hex).join(", ")}]`),
  ];
  const due = fault.expected === null ? [] : [`  expected ${fault.subject} = ${hex(fault.expected)}`];
  return [
    ...values("With the inputs", inputs),
    ...values("it gives", outputs),
    ...(expected
      ? values("where the IR gives", expected)
      : [`which breaks: ${fault.promise}`, ...due, `  actual   ${fault.subject} = ${hex(fault.actual)}`]),
  ];
}

export function refusalLines(refusal: LocatedRefusal): string[] {
  const details = [
    ...placeLines(refusal),
    `${refusal.reason[0].toUpperCase()}${refusal.reason.slice(1)}.`,
    ...(refusal.counterexample ? counterexampleLines(refusal.counterexample) : []),
    ...(refusal.kind === "unproved" ? ["No input was found on which it is wrong."] : []),
  ];
  return [`${refusal.symbol} is not certified: ${headline(refusal)}`, ...details.map((line) => `  ${line}`)];
}
