/** Kernels whose contracts are defined in Coq, in their primitive's folder, and only named here. */

import { describe, type SymmetricContract, synthesize } from "../../fields/contracts.js";
import type { InstructionSet } from "../../ir/features.js";
import type { Argument, Variant } from "../../ir/program.js";
import type { KernelJob } from "../../project/recipe.js";

export const symmetricContract = (kernel: string): SymmetricContract => ({
  kind: "symmetric",
  kernel,
  // Stored results and the optimizer read this. The checker takes it from the contract in Coq.
  inPlace: /^(poly1305_(block|tag)|chacha20_(loop|xor|copy))/.test(kernel),
});

export interface NamedKernel {
  readonly symbol: string;
  /** The name of its contract for the checker, if that is not its symbol. */
  readonly contract?: string;
  /** For a contract whose own wording would not help a reader: a reference program, or claims on every lane. */
  readonly summary?: readonly string[];
  readonly hot?: boolean;
  readonly portable?: boolean;
  /** Those of its vector code, if not just AVX2. */
  readonly sets?: readonly InstructionSet[];
  /** Absent for scalar code, whose templates the checker has. */
  lanes?(signature: readonly Argument[]): readonly Variant[];
}

async function jobOf({
  symbol,
  contract: name = symbol,
  summary,
  hot = true,
  portable,
  sets = ["avx2"],
  lanes,
}: NamedKernel): Promise<KernelJob> {
  const contract = symmetricContract(name);
  const { arguments: signature, text } = await describe(contract);
  return {
    symbol,
    contract,
    arguments: signature,
    text: summary ?? text,
    instructionSets: lanes ? sets : ["adx", "baseline"],
    hot,
    portable,
    variants: async () => lanes?.(signature) ?? (await synthesize(contract)).variants,
  };
}

export async function jobsOf(kernels: Readonly<Record<string, NamedKernel>>): Promise<Record<string, KernelJob>> {
  const jobs = await Promise.all(Object.values(kernels).map(jobOf));
  return Object.fromEntries(Object.keys(kernels).map((key, i) => [key, jobs[i]]));
}

export const fixedArguments = (signature: readonly Argument[]) =>
  signature.filter(({ name }) => !["in", "out", "count"].includes(name));
