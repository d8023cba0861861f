/** A kernel that a field's library asks for. */

import type { InstructionSet } from "../ir/features.js";
import type { BatchContract, DivstepContract } from "./contracts.js";

export interface KernelSpec {
  readonly name: string;
  /** The operation and its options, as a field contract names them. */
  readonly operation: { readonly op: string } & Readonly<Record<string, unknown>>;
  /** For a kernel that is a part of that operation, and no function of the API. */
  readonly part?: DivstepContract | BatchContract;
  /**
   * A "product" is where programs spend their time. An "inline" kernel is too short for a call, and has no assembly.
   */
  readonly role: "product" | "other" | "inline";
  /** For a kernel that has vector code and no other. */
  readonly vectors?: InstructionSet;
}

export function kernel(name: string, op = name, options = {}, role: KernelSpec["role"] = "other"): KernelSpec {
  return { name, operation: { op, ...options }, role };
}
