/** The kernels of Poly1305 and ChaCha20. Their contracts are defined in coq/Symmetric/, and only named here. */

import { describe, type SymmetricContract, synthesize } from "../../fields/contracts.js";
import type { Argument, Variant } from "../../ir/program.js";
import type { KernelJob } from "../../project/recipe.js";
import { chacha20LoopVariants, chacha20StreamVariants } from "../lanes/chacha20.js";
import { poly1305LoopVariants, poly1305TableVariants } from "../lanes/poly1305.js";

export const symmetricContract = (kernel: string): SymmetricContract => ({
  kind: "symmetric",
  kernel,
  // Stored results and the optimizer read this. The checker takes it from the contract in Coq.
  inPlace: /^(poly1305_(block|tag)|chacha20_loop)/.test(kernel),
});

interface Kernel {
  readonly symbol: string;
  /** The name of its contract for the checker, if that is not its symbol. */
  readonly contract?: string;
  /** For a contract whose own wording would not help a reader: a reference program, or claims on every lane. */
  readonly summary?: readonly string[];
  readonly hot?: boolean;
  /** Absent for scalar code, whose templates the checker has. */
  lanes?(signature: readonly Argument[]): readonly Variant[];
}

async function jobOf({ symbol, contract: name = symbol, summary, hot = true, lanes }: Kernel): Promise<KernelJob> {
  const contract = symmetricContract(name);
  const { arguments: signature, text } = await describe(contract);
  return {
    symbol,
    contract,
    arguments: signature,
    text: summary ?? text,
    instructionSets: lanes ? ["avx2"] : ["adx", "baseline"],
    hot,
    variants: async () => lanes?.(signature) ?? (await synthesize(contract)).variants,
  };
}

async function jobsOf(kernels: Readonly<Record<string, Kernel>>): Promise<Record<string, KernelJob>> {
  const jobs = await Promise.all(Object.values(kernels).map(jobOf));
  return Object.fromEntries(Object.keys(kernels).map((key, i) => [key, jobs[i]]));
}

const fixedArguments = (signature: readonly Argument[]) =>
  signature.filter(({ name }) => !["in", "out", "count"].includes(name));

export function poly1305Jobs(): Promise<Record<string, KernelJob>> {
  return jobsOf({
    poly_block: { symbol: "poly1305_mac_block", contract: "poly1305_block" },
    poly_tag: { symbol: "poly1305_mac_tag", contract: "poly1305_tag", hot: false },
    poly_table: {
      symbol: "poly1305_mac_table",
      contract: "poly1305_table",
      summary: [
        "In full: table_contract in coq/Symmetric/Poly1305Contracts.v",
        "From r^0 to r^4, the multipliers for r^8, r^4 and r^3 down to r^0, in four lanes of 26-bit limbs",
      ],
      hot: false,
      lanes: poly1305TableVariants,
    },
    poly_loop: {
      symbol: "poly1305_mac_loop",
      contract: "poly1305_loop",
      summary: [
        "In full: poly1305_loop in coq/Symmetric/Poly1305Contracts.v",
        "With the table of r, for each of 8 * count blocks n: g = g * r + n + 2^128 (mod 2^130 - 5)",
      ],
      lanes: (signature) => poly1305LoopVariants(fixedArguments(signature)),
    },
  });
}

export function chacha20Jobs(): Promise<Record<string, KernelJob>> {
  const stream = (symbol: string, blocks: number): Kernel => ({
    symbol,
    contract: `chacha20_stream${blocks}`,
    summary: [
      `In full: stream_contract ${blocks} in coq/Symmetric/ChaCha20Contracts.v`,
      `${64 * blocks} bytes of RFC 8439's key stream, from the key, the counter and the nonce in state`,
    ],
  });
  const rows = (blocks: number): Kernel => ({
    ...stream(`chacha20_rows${blocks}`, blocks),
    hot: blocks === 1,
    lanes: (signature) => chacha20StreamVariants(signature, blocks),
  });
  const loop = (blocks: number): Kernel => ({
    symbol: `chacha20_loop${blocks}`,
    summary: [
      `In full: chacha20_loop ${blocks} in coq/Symmetric/ChaCha20Contracts.v`,
      `out is the ${64 * blocks} * count bytes of in, XOR RFC 8439's key stream; state is unchanged; out may be in`,
    ],
    lanes: (signature) => chacha20LoopVariants(fixedArguments(signature), blocks),
  });
  return jobsOf({
    chacha_block: stream("chacha20_block", 1),
    chacha_rows1: rows(1),
    chacha_rows2: rows(2),
    chacha_rows4: rows(4),
    chacha_loop8: loop(8),
    chacha_loop16: loop(16),
  });
}
