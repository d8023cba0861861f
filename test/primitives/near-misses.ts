/** Tests that a contract accepts its kernel, and refuses that kernel with one small change. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gnuFile } from "../../emitter/assembly/files.js";
import { hasVectors } from "../../ir/features.js";
import { hintFor } from "../../ir/hint.js";
import type { Instruction, Kernel } from "../../ir/kernel.js";
import type { Variant } from "../../ir/program.js";
import { tune } from "../../optimizer/index.js";
import { suitedVariants } from "../../optimizer/search/starts.js";
import type { KernelJob } from "../../project/recipe.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";

const FRAME = { convention: "sysv", framePointer: false, redZone: true } as const;

type Change = (kernel: Kernel) => Kernel;

/** Changes the last instruction that the pattern names. */
const atLast =
  (mnemonics: RegExp, change: (instruction: Instruction) => Instruction): Change =>
  (kernel) => {
    const at = kernel.instructions.findLastIndex(({ mnemonic }) => mnemonics.test(mnemonic));
    assert.ok(at >= 0, `no instruction is ${mnemonics}`);
    return { ...kernel, instructions: kernel.instructions.map((own, i) => (i === at ? change(own) : own)) };
  };

export const renamed = (from: RegExp, mnemonic: string) =>
  atLast(from, (instruction) => ({ ...instruction, mnemonic }));

export const countOffByOne = (mnemonics: RegExp) =>
  atLast(mnemonics, ({ mnemonic, operands }) => ({
    mnemonic,
    operands: operands.map((x) => (x.kind === "immediate" ? { ...x, value: x.value - 1n } : x)),
  }));

export const constant =
  (from: bigint, to: bigint): Change =>
  (kernel) => {
    assert.ok(kernel.constants.includes(from), `no constant is ${from}`);
    return { ...kernel, constants: kernel.constants.map((word) => (word === from ? to : word)) };
  };

function verdictOn({ contract }: KernelJob, variant: Variant, kernel: Kernel) {
  const content = gnuFile({ header: [], functions: [{ symbol: "f", kernel }] });
  const { convention } = FRAME;
  const { instructionSet } = kernel;
  const hint = hintFor(variant, kernel);
  return withObject({ content, syntax: "gnu", convention }, ({ path }) =>
    certify({ contract, object: path, convention, instructionSet, hint, counterexample: false }),
  );
}

/** Both are by the keys of the recipe, and the changes then by their names. */
export function testNearMisses(
  jobs: Record<string, KernelJob>,
  nearMisses: Record<string, Record<string, Change>>,
): void {
  const setsOf = ({ instructionSets }: KernelJob) =>
    hasVectors(instructionSets[0]) ? instructionSets.filter(hasVectors) : ["baseline"];
  const all = Object.entries(jobs).flatMap(([key, job]) => setsOf(job).map((set) => [key, job, set] as const));
  for (const [key, job, instructionSet] of all) {
    test(`${job.symbol} for ${instructionSet} is certified, but not with ${Object.keys(nearMisses[key]).join(" or ")}`, async () => {
      const { champions } = await tune({
        arguments: job.arguments,
        inPlace: "inPlace" in job.contract && job.contract.inPlace === true,
        variants: suitedVariants({ variants: await job.variants(), instructionSet }).slice(0, 1),
        instructionSet,
        frame: FRAME,
        budget: { seconds: 0 },
        seed: 1,
        objective: "balanced",
      });
      const [{ variant, render }] = champions;
      const kernel = render(FRAME);
      const verdict = await verdictOn(job, variant, kernel);
      assert.ok(verdict.certified, verdict.reason);
      for (const [name, change] of Object.entries(nearMisses[key])) {
        assert.equal((await verdictOn(job, variant, change(kernel))).kind, "unproved", name);
      }
    });
  }
}
