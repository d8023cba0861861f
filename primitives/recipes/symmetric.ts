/** The headers of RFC 8439: Poly1305, and ChaCha20 with the AEAD. They share Poly1305's kernels. */

import type { HeaderKernel } from "../../emitter/c/library/print.js";
import type { Kernel } from "../../ir/kernel.js";
import type { Recipe } from "../../project/recipe.js";
import { type Primitive, primitiveRecipe } from "./recipe.js";
import { chacha20Jobs, poly1305Jobs } from "./symmetric-kernels.js";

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
function stackConstants(kernels: readonly HeaderKernel[]): string {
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

function recipeOf(primitive: Primitive): Recipe {
  return {
    jobs: Object.values(primitive.kernels),
    print(codeOf) {
      const stacks = stackConstants(Object.entries(primitive.kernels).map(([key, job]) => codeOf(job, key)));
      return primitiveRecipe({ ...primitive, insertions: { stacks } }).print(codeOf);
    },
  };
}

export async function poly1305Recipe(): Promise<Recipe> {
  const title = ["Poly1305 (RFC 8439): a one-time authenticator, in constant time."];
  return recipeOf({ name: "poly1305", title, kernels: await poly1305Jobs() });
}

export async function chacha20Poly1305Recipe(): Promise<Recipe> {
  const title = ["ChaCha20 and the AEAD ChaCha20-Poly1305 (RFC 8439), in constant time."];
  const [cipher, mac] = await Promise.all([chacha20Jobs(), poly1305Jobs()]);
  return recipeOf({ name: "chacha20poly1305", title, kernels: { ...cipher, ...mac } });
}
