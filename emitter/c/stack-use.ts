/** How much stack a header's kernels use, which its C must clear after them. */

import type { Kernel } from "../../ir/kernel.js";
import type { HeaderKernel } from "./library/implementations.js";

const RSP = 4;
const STACK_UNIT = 32;

/** How far below its caller's stack pointer a kernel writes: the return address, its frame and the red zone. */
function stackBytes({ instructions }: Kernel): number {
  let [frame, below] = [8, 0];
  for (const { mnemonic, operands } of instructions) {
    const [first, second] = operands;
    if (mnemonic === "push") frame += 8;
    if (mnemonic === "sub" && first.kind === "register" && first.register === RSP && second.kind === "immediate") {
      frame += Number(second.value);
    }
    for (const operand of operands) {
      if (operand.kind === "memory" && operand.base === RSP) below = Math.max(below, -operand.displacement);
    }
  }
  return frame + below;
}

/** A retuned kernel may spill more, so the drivers learn from the stored code how much stack to clear. */
export function stackConstants(kernels: readonly HeaderKernel[]): string {
  const constant = (name: string, keys: RegExp) => {
    const code = kernels
      .filter((kernel) => keys.test(kernel.name))
      .flatMap(({ assembly, special = [] }) => [...assembly, ...special.map(({ kernel }) => kernel)]);
    const most = Math.max(0, ...code.map(stackBytes));
    return code.length > 0 ? [`  FS_${name}_STACK = ${STACK_UNIT * Math.ceil(most / STACK_UNIT)},`] : [];
  };
  return [
    "/* The most stack that a kernel uses, in bytes. */\nenum {",
    ...constant("POLY_KERNEL", /^poly_/),
    ...constant("CHACHA_BLOCK", /^chacha_block/),
    ...constant("CHACHA_ROWS", /^chacha_rows/),
    ...constant("CHACHA_LOOP", /^chacha_loop/),
    "};",
  ].join("\n");
}
