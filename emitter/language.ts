/** What the printer of a language is given: a field's code, in one word size or in two. */

import type { ChosenField } from "../fields/choice.js";
import type { BatchContract, DivstepContract, FieldContract } from "../fields/contracts.js";
import type { FormulaContract } from "../fields/formula/index.js";
import type { ApiName, FieldLibrary } from "../fields/library.js";
import type { CompiledLibrary } from "./assembly/targets.js";
import type { LibraryKernel } from "./kernels.js";

export type MemberContract = FieldContract | FormulaContract | DivstepContract | BatchContract;

/** Whether only procedures call the kernel. */
export const isInner = (contract: MemberContract): contract is DivstepContract | BatchContract =>
  contract.kind === "divsteps" || contract.kind === "batch";

/** One representation, with the code of all its functions. */
export interface FieldCode {
  readonly field: ChosenField;
  readonly library: FieldLibrary;
  /** Those of the library in its order, and then the further operations and formulas that a manifest lists. */
  readonly kernels: readonly LibraryKernel[];
  /** One for each kernel. */
  readonly contracts: readonly MemberContract[];
  /** The library's routines, if it has any. Without assembly there is no glue. */
  readonly compiled?: CompiledLibrary;
}

/** At least one of `wide` and `narrow` is there. Where both are, a 32-bit target takes the second. */
export interface FieldSource {
  readonly name: string;
  /** The first lines of the opening comment. Every file must open with a comment that holds `signature`. */
  readonly title: readonly string[];
  /** The line of the title that says which release wrote the file. */
  readonly signature: string;
  readonly api: ApiName;
  /** On 64-bit limbs, or on one of 32, with assembly for System V that keeps nothing below rsp. */
  readonly wide?: FieldCode;
  /** On 32-bit limbs, and only portable. */
  readonly narrow?: FieldCode;
}
