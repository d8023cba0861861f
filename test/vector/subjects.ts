/** Random lane programs as code. */

import type { Frame, Kernel } from "../../ir/kernel.js";
import type { Lanes } from "../../ir/lanes.js";
import { hostCpu } from "../../optimizer/index.js";
import type { Random } from "../../optimizer/random.js";
import { VectorGenerator } from "../../optimizer/vector/generator.js";
import { KEEP, RESIDENT, SWAP } from "../../optimizer/vector/graph.js";
import { lowerLanes } from "../../optimizer/vector/lower.js";
import { VectorMutator } from "../../optimizer/vector/mutator.js";
import { STYLES, scheduled } from "../../optimizer/vector/schedule.js";
import { GENERAL_COSTS } from "../../optimizer/x86/costs.js";

export const needsAvx2 = { skip: !hostCpu().instructionSets.includes("avx2") && "needs a CPU with AVX2" };

/** The code of `count` candidates along a random walk, from a schedule of some style with random choices. */
export function kernelsOf(lanes: Lanes, frame: Frame, random: Random, count: number, inPlace = true): Kernel[] {
  const graph = lowerLanes(lanes, inPlace);
  const generator = new VectorGenerator(lanes, graph, frame, inPlace);
  const mutator = new VectorMutator(graph, 2, () => [scheduled(graph, STYLES[0], GENERAL_COSTS)]);
  const residence = random.pick([0, 0.5, 1]);
  const choose = () => random.pick([0, 0, SWAP, KEEP]) | (random.chance(residence) ? RESIDENT : 0);
  const order = scheduled(graph, random.pick(STYLES), GENERAL_COSTS);
  const candidate = { order, choices: Uint16Array.from(graph.nodes, choose), savedRegisters: 0 };
  return Array.from({ length: count }, () => {
    const kernel = generator.kernel(candidate);
    for (let i = 0; i < 30; i++) mutator.mutate(candidate, random);
    return kernel;
  });
}
