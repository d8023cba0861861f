/** Random lane programs as code. */

import type { Frame, Kernel } from "../../ir/kernel.js";
import { callArguments, type Lanes } from "../../ir/lanes.js";
import { KEEP, SWAP } from "../../optimizer/candidate.js";
import { Kind, RESIDENT } from "../../optimizer/graph.js";
import { hostCpu } from "../../optimizer/index.js";
import type { Random } from "../../optimizer/random.js";
import { withForm } from "../../optimizer/search/choices.js";
import { GraphSpace } from "../../optimizer/search/graph-space.js";
import { generalCosts } from "../../optimizer/x86/costs.js";
import { isVectorOpcode, OPCODES } from "../../optimizer/x86/opcodes.js";

export const needsAvx2 = { skip: !hostCpu().instructionSets.includes("avx2") && "needs a CPU with AVX2" };
export const needsAvx512 = { skip: !hostCpu().instructionSets.includes("avx512") && "needs a CPU with AVX-512" };

/** The code of `count` candidates along a random walk, from a schedule of some style with random choices. */
export function kernelsOf(
  lanes: Lanes,
  frame: Frame,
  random: Random,
  count: number,
  inPlace = true,
  instructionSet = lanes.bytes === 64 ? "avx512" : "avx2",
): Kernel[] {
  const problem = { arguments: callArguments(lanes), inPlace, instructionSet, frame, objective: "throughput" };
  const space = new GraphSpace({ name: "random", lanes }, problem, generalCosts(problem.instructionSet));
  const residence = random.pick([0, 0.5, 1]);
  const choose = (kind) =>
    kind === Kind.Copy || kind === Kind.Hold
      ? withForm(0, random.chance(residence) ? RESIDENT : 0)
      : random.pick([0, 0, SWAP, KEEP]);
  const order = random.pick(space.orders());
  const candidate = { order, choices: Uint16Array.from(space.graph.kind, choose), savedRegisters: random.below(9) };
  return Array.from({ length: count }, () => {
    const kernel = space.kernel(candidate, frame);
    for (let i = 0; i < 30; i++) space.mutate(candidate, random);
    return kernel;
  });
}

export const instruction = (mnemonic, ...operands) => ({ mnemonic, operands });
export const general = (register) => ({ kind: "register", register, size: 8 });
export const vector = (register, size = 32) => ({ kind: "vector", register, size });

export const VECTOR_MNEMONICS = OPCODES.filter((_, opcode) => isVectorOpcode(opcode)).map(({ mnemonic }) => mnemonic);
/** Only AVX-512 code has vpermd. */
export const AVX2_MNEMONICS = VECTOR_MNEMONICS.filter(
  (name) => !OPCODES.some((x) => x.mnemonic === name && x.evex) && name !== "vpermd",
);
