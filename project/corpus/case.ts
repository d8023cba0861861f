/** One row of a corpus report, and how an assembly function gets one. */

import type { Contract } from "../../fields/contracts.js";
import { readBytes } from "../../system/files.js";
import { MAX_SOURCE_BYTES, withObject } from "../../toolchain/assemble.js";
import { certify, type Verdict } from "../../toolchain/certify.js";

export interface Outcome {
  /** "no-alias" passes only if no output overlaps an input. */
  readonly status: "passed" | "no-alias" | "failed";
  /** Why it failed, or why it is refused in place. */
  readonly reason?: string;
}

export interface Case {
  readonly suite: string;
  /** The row of the suite's table that counts this case. */
  readonly group: string;
  readonly name: string;
  readonly path: string;
  run(): Promise<Outcome>;
}

export interface AssemblyFunction {
  readonly path: string;
  readonly symbol?: string;
  readonly includeFolders?: readonly string[];
  readonly contract: Contract;
}

function outcomeOf(verdict: Verdict): Outcome {
  return verdict.certified ? { status: "passed" } : { status: "failed", reason: `${verdict.kind}: ${verdict.reason}` };
}

/** What `check` says; and if it refuses the function only for working in place, what `check --no-alias` says. */
export async function checkFunction({ path, symbol, includeFolders, contract }: AssemblyFunction): Promise<Outcome> {
  const content = await readBytes(path, MAX_SOURCE_BYTES);
  return withObject({ content, path, includeFolders }, async (object) => {
    const target = { object: object.path, symbol, convention: "sysv", instructionSet: "adx" } as const;
    const inPlace = await certify({ ...target, contract: { ...contract, inPlace: true } });
    if (inPlace.certified || inPlace.rule !== "aliasing") return outcomeOf(inPlace);
    const apart = await certify({ ...target, contract: { ...contract, inPlace: false } });
    return apart.certified ? { status: "no-alias", reason: inPlace.reason } : outcomeOf(apart);
  });
}
