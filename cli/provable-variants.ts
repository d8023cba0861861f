/**
 * A formula is certified only if the E-graph equates its code with a plan. On narrow limbs it fails to for a rare plan,
 * whatever the schedule, and a search that chose such a plan would be lost. So they are found first.
 */

import { gnuFile } from "../emitter/assembly/files.js";
import type { Variant } from "../ir/program.js";
import { isFailure, notCertified } from "../system/failure.js";
import { certifiedKernel, type KernelRequest } from "./certified-kernel.js";

type Subject = Pick<KernelRequest, "contract" | "arguments" | "variants">;

/** Whether the checker accepts the code that the optimizer starts from. */
export async function isProvable(subject: Subject, variant: Variant): Promise<boolean> {
  const symbol = "start";
  try {
    await certifiedKernel({
      ...subject,
      symbol,
      variants: [variant],
      instructionSet: "adx",
      frame: { convention: "sysv", framePointer: false, redZone: true },
      search: { budget: { seconds: 0 }, seed: 0, objective: "balanced" },
      forms: (kernel) => [{ syntax: "gnu", text: gnuFile({ header: [], functions: [{ symbol, kernel }] }) }],
    });
    return true;
  } catch (error) {
    if (isFailure(error, "not-certified")) return false;
    throw error;
  }
}

/** The variants that are worth a search. */
export async function provableVariants(subject: Subject): Promise<readonly Variant[]> {
  const { contract, variants } = subject;
  const hasNarrowLimbs = contract.kind === "formula" && ["unsaturated", "dettman"].includes(contract.strategy ?? "");
  if (!hasNarrowLimbs) return variants;
  const verdicts = await Promise.all(variants.map((variant) => isProvable(subject, variant)));
  if (verdicts.includes(true)) return variants.filter((_, i) => verdicts[i]);
  throw notCertified(
    "the checker can follow no plan for this formula on these limbs; choose more limbs, or the strategy montgomery",
  );
}
