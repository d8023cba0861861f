/** A formula as the checker reads it. Its meaning is fixed in coq/Spec/Formula.v and coq/Spec/FormulaContract.v. */

import type { Argument } from "../../ir/program.js";
import type { FieldChoice } from "../contracts.js";

/** A string is a name, or an integer such as "0x13". */
export type Expression =
  | string
  | readonly ["+" | "-" | "*", Expression, Expression]
  | readonly ["half", Expression]
  | readonly ["choose", bit: string, ifZero: Expression, ifOne: Expression];

export const elementForms = ["tight", "loose", "reduced", "narrow"] as const;

export interface Declaration {
  readonly name: string;
  /** A scalar is a bit. */
  readonly passed: Argument["passed"];
  readonly form?: (typeof elementForms)[number];
  readonly elements: readonly string[];
}

export interface Formula {
  readonly version: 1;
  readonly arguments: readonly Declaration[];
  readonly lines: readonly (readonly [name: string, value: Expression])[];
}

export interface FormulaContract extends FieldChoice {
  readonly kind: "formula";
  readonly formula: Formula;
  readonly inPlace?: boolean;
}

export function productCount({ lines }: Formula): number {
  const within = (e: Expression): number =>
    typeof e === "string" ? 0 : e.slice(1).reduce((sum: number, part) => sum + within(part), Number(e[0] === "*"));
  return lines.reduce((sum, [, value]) => sum + within(value), 0);
}
