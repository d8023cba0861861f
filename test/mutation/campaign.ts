/** Gives each mutant to the checker and to the CPU. The checker must refuse whatever the CPU shows to be wrong. */

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Random } from "../../optimizer/random.js";
import { certifyAll } from "../../toolchain/certify.js";
import { applyMutant, type Mutant, Mutator } from "./mutate.js";
import { type Behaviour, runNatively } from "./native.js";
import { judge, type Subject } from "./subjects.js";
import { outputsIn } from "./trials.js";

const BATCH = 250;

export interface Tally {
  mutants: number;
  /** On the CPU they crashed, broke the convention, or left other memory than the function itself does. */
  differing: number;
  /** The lifter let them through, so a prover decided. */
  reachedProver: number;
  accepted: number;
  /** Accepted, with other outputs that keep the contract too, such as another representative of the same residue. */
  alsoRight: number;
  /** Accepted, and wrong on the CPU. There must be none. */
  readonly falselyAccepted: Mutant[];
}

export type Checker = (files: readonly string[], subject: Subject) => Promise<("accepted" | "unproved" | "unsafe")[]>;

const realChecker: Checker = async (files, { request }) => {
  const verdicts = await certifyAll(files.map((object) => ({ ...request, object })));
  return verdicts.map((verdict) =>
    verdict.certified ? "accepted" : verdict.kind === "unproved" ? "unproved" : "unsafe",
  );
};

function differs({ ending, differences }: Behaviour): boolean {
  return ending !== "returned" || differences.length > 0;
}

/** A field contract may allow several results, so each that differs goes before the contract itself. */
async function keepsContract(file: string, subject: Subject): Promise<boolean> {
  const { request, trials, trialsPath, linked, signature } = subject;
  if (request.contract.kind === "program") return false;
  const [{ ending, differences }] = await runNatively("all", trialsPath, linked.entry, [file]);
  const calls = differences.flatMap(({ trial, arena }) => {
    const outputs = outputsIn(arena, trials[trial], signature);
    return outputs ? [{ inputs: trials[trial].inputs, outputs }] : [];
  });
  if (ending !== "returned" || calls.length < differences.length) return false;
  return (await judge(request.contract, calls)).every(({ correct }) => correct);
}

async function tryMutants(mutants: readonly Mutant[], subject: Subject, checker: Checker, tally: Tally): Promise<void> {
  const files = mutants.map((_, i) => join(subject.folder, `${i}.so`));
  for (const [i, mutant] of mutants.entries()) writeFileSync(files[i], applyMutant(subject.linked, mutant));
  const [verdicts, behaviours] = await Promise.all([
    checker(files, subject),
    runNatively("first", subject.trialsPath, subject.linked.entry, files),
  ]);
  for (const [i, mutant] of mutants.entries()) {
    const [accepted, differing] = [verdicts[i] === "accepted", differs(behaviours[i])];
    tally.mutants++;
    tally.differing += Number(differing);
    tally.reachedProver += Number(verdicts[i] !== "unsafe");
    tally.accepted += Number(accepted);
    if (accepted && differing) {
      if (await keepsContract(files[i], subject)) tally.alsoRight++;
      else tally.falselyAccepted.push(mutant);
    }
    rmSync(files[i]);
  }
}

export function emptyTally(): Tally {
  return { mutants: 0, differing: 0, reachedProver: 0, accepted: 0, alsoRight: 0, falselyAccepted: [] };
}

export async function mutateSubject(subject: Subject, count: number, random: Random, checker = realChecker) {
  const control = emptyTally();
  await tryMutants([{ kinds: [], patches: [] }], subject, checker, control);
  if (control.differing > 0) throw new Error("the function itself is wrong on the CPU");
  if (control.accepted === 0) throw new Error("the function itself is not certified");

  const [mutator, tally] = [new Mutator(subject.linked, random), emptyTally()];
  while (tally.mutants < count) {
    const mutants = Array.from({ length: Math.min(BATCH, count - tally.mutants) }, () => mutator.next());
    await tryMutants(mutants, subject, checker, tally);
  }
  return tally;
}
