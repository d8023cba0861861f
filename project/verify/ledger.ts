/** What the checker has accepted during one run, so that it is not asked twice. It is never stored. */

import { extname } from "node:path";
import { z } from "zod";
import { canonical } from "../../ir/json.js";
import { inOrder } from "../../system/concurrently.js";
import { isFailure } from "../../system/failure.js";
import type { Verdict } from "../../toolchain/certify.js";
import type { WholeFunction } from "../../toolchain/certify-functions.js";
import { ask } from "../../toolchain/checker.js";
import type { Certificate } from "../recipe.js";
import { MSVC_SUFFIX } from "../recipes/msvc.js";
import { kernelHash, sha256 } from "../store/format.js";
import type { StoredFunction } from "../store/stored.js";
import { type Accepted, type Claim, verdictsOnResults } from "./claims.js";

export type Portable = Pick<StoredFunction, "contract" | "portable" | "portableHint">;

/** Plain data, so that it can be sent to another process. */
export type Entries = readonly (readonly [key: string, certificate: Partial<Certificate>])[];

const kindOf = (file: string): string => (file.endsWith(MSVC_SUFFIX) ? MSVC_SUFFIX : extname(file));

/** The kind of file and the kernel decide the bytes of a fresh printing. */
const codeKey = (file: string, { contract, frame, result }: Claim): string =>
  sha256(canonical([kindOf(file), contract, frame, result.instructionSet, kernelHash(result.kernel)]));

const functionKey = (...parts: unknown[]): string => sha256(canonical(parts));

const portableKey = ({ contract, portable }: Portable): string => sha256(canonical([contract, portable]));

export class Ledger {
  private readonly accepted: Map<string, Partial<Certificate>>;

  constructor(entries: Entries = []) {
    this.accepted = new Map(entries);
  }

  get entries(): Entries {
    return [...this.accepted];
  }

  /** `file` is "" for a result by itself. */
  has(file: string, claim: Claim): boolean {
    return this.accepted.has(codeKey(file, claim));
  }

  /** Of a kernel in an assembly file. */
  certificate(file: string, claim: Claim): Certificate {
    return this.accepted.get(codeKey(file, claim)) as Certificate;
  }

  /** The symbol's hash covers all that the function reaches. */
  hasFunction(file: string, { library, routine, symbol }: WholeFunction): boolean {
    return this.accepted.has(functionKey(kindOf(file), library, routine, symbol));
  }

  enterFunction(file: string, { library, routine, symbol }: WholeFunction): void {
    this.accepted.set(functionKey(kindOf(file), library, routine, symbol), {});
  }

  /** Only for a fresh printing, and once every object of it is certified. */
  enter(file: string, claim: Claim, verdict: Accepted | { certified: false }): void {
    if (!verdict.certified) return;
    const { instructions, stackBytes, sha256: hash } = verdict;
    for (const own of [file, ""]) {
      if (!this.has(own, claim)) this.accepted.set(codeKey(own, claim), { instructions, stackBytes, sha256: hash });
    }
    this.enterHint(claim, verdict);
  }

  /** A verdict "by hint" has proved its hint, which is often the portable program too. */
  enterHint({ contract, result }: Claim, verdict: Accepted | { certified: false }): void {
    if (!verdict.certified || verdict.method !== "hint" || result.hint !== undefined) return;
    this.accepted.set(portableKey({ contract, portable: result.program }), {});
  }

  /** Why the checker refuses each result, assembled by itself. Undefined for one that is certified. */
  async refusalsOf(claims: readonly Claim[], cores?: number): Promise<(string | undefined)[]> {
    const open = claims.filter((claim) => !this.has("", claim));
    const verdicts = open.length > 0 ? await verdictsOnResults(open, cores) : [];
    for (const [i, claim] of open.entries()) this.enter("", claim, verdicts[i]);
    return claims.map((claim) => {
      const verdict: Verdict | undefined = verdicts[open.indexOf(claim)];
      return verdict?.certified === false ? verdict.reason : undefined;
    });
  }

  /** Whether the word program that portable C is printed from meets its contract. */
  async isProved(subject: Portable): Promise<boolean> {
    const { contract, portable: program, portableHint: hint } = subject;
    const key = portableKey(subject);
    if (this.accepted.has(key)) return true;
    if (contract.kind === "formula" && hint === undefined) return false;
    const { proved } = await ask(
      { request: "prove", contract, program, hint },
      z.object({ proved: z.boolean() }),
    ).catch((error) => (isFailure(error, "usage") ? { proved: false } : Promise.reject(error)));
    if (proved) this.accepted.set(key, {});
    return proved;
  }

  async unproved<T extends Portable>(subjects: readonly T[], cores?: number): Promise<T[]> {
    const verdicts = await inOrder(subjects, (subject) => this.isProved(subject), cores);
    return subjects.filter((_, i) => !verdicts[i]);
  }
}
