/** What `check` prints. */

import { refusalLines } from "../project/check/refusal.js";
import type { Check, Outcome } from "../project/check/source.js";
import type { Certified } from "../toolchain/certify.js";

const REPORT_VERSION = 1;

const proofs = {
  equivalence: "the code and the IR have the same normal form in the E-graph",
  hint: "the E-graph shows the code equal to its stored IR, and the algebra check proves that IR",
  algebra: "the algebra check proves the lifted code directly",
} as const;

function conventionText({ convention, redZone }: Check): string {
  if (convention === "win64") return "Win64";
  return redZone === false ? "System V, without a red zone" : "System V";
}

function certifiedLines(verdict: Certified, check: Check): string[] {
  // A bare IR carries no arithmetic, so equivalence is all that was proved.
  const headline = verdict.method === "equivalence" ? "is certified equivalent to the IR" : "is certified";
  const processor = verdict.features.length > 0 ? `x86-64 with ${verdict.features.join(" and ")}` : "any x86-64";
  return [
    `${verdict.symbol} ${headline}`,
    ...verdict.text.map((line) => `  ${line}`.trimEnd()),
    "",
    `  Convention: ${conventionText(check)}; ${verdict.stackBytes} bytes of stack`,
    `  Processor:  ${processor}`,
    `  Timing:     ${verdict.instructions} instructions; no branch or address depends on a secret`,
    `  Proof:      ${proofs[verdict.method]}`,
    `  SHA-256:    ${verdict.sha256}`,
  ];
}

/** What the user can try next. */
function advice(outcome: Outcome, check: Check): string[] {
  if (outcome.certified) return [];
  if (outcome.rule === "aliasing") return ["If the output never overlaps an input, say so with --no-alias."];
  if (outcome.rule === "time-limit") return ["--time-limit gives the proof more time."];
  if (outcome.kind === "wrong" && check.contract.kind === "field")
    return ["If the code was written to another contract, state it with --strategy, --input, --output or --plain."];
  if (["not-an-argument", "writes-input"].includes(outcome.rule)) return ["Do --op and --convention match the code?"];
  return [];
}

export function reportLines(outcome: Outcome, check: Check): string[] {
  const warnings = outcome.warnings.length > 0 ? ["", "Warnings:", ...outcome.warnings.map((line) => `  ${line}`)] : [];
  if (outcome.certified) return [...certifiedLines(outcome, check), ...warnings];
  return [
    ...refusalLines(outcome),
    ...warnings,
    "",
    `The contract, under ${conventionText(check)}:`,
    ...outcome.text.map((line) => `  ${line}`.trimEnd()),
    ...advice(outcome, check),
  ];
}

export function reportJson(outcome: Outcome, check: Check, file: string): object {
  const { certified, symbol, text, ...details } = outcome;
  const redZone = check.convention === "sysv" && check.redZone !== false;
  const inPlace = check.contract.inPlace !== false;
  const subject = { file, symbol, contractText: text, convention: check.convention, redZone, inPlace };
  return { version: REPORT_VERSION, certified, ...subject, ...details };
}
