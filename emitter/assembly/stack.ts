/** How much stack a kernel takes, read from its code. A retuned kernel may spill more. */

import type { Kernel } from "../../ir/kernel.js";
import { unwindSteps } from "./unwind.js";

const RSP = 4;

/** How far below its return address a kernel writes: its frame and any red zone. */
export function stackBytes(kernel: Kernel): number {
  let [frame, below] = [0, 0];
  for (const { instruction, change } of unwindSteps(kernel)) {
    if (change?.kind === "push") frame += 8;
    if (change?.kind === "allocate") frame += change.bytes;
    for (const operand of instruction.operands) {
      if (operand.kind === "memory" && operand.base === RSP) below = Math.max(below, -operand.displacement);
    }
  }
  return frame + below;
}
