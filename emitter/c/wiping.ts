/** What a header needs to clear the stack after work on secrets. primitives/shared/wipe.h has the C. */

import { stackBytes } from "../assembly/stack.js";
import { driverText } from "./driver.js";
import { argumentNames, parseSignature } from "./library/api.js";
import { firstCallBytes } from "./library/calls.js";
import { type HeaderKernel, portableText } from "./library/implementations.js";
import { bracketed, definition } from "./text.js";

/**
 * A line of portable C defines a word or two. Unoptimized code keeps them all in its frame, gcc without `__int128`
 * most of them, and other code few. For these, gcc 12 and clang 14 take at most 14.5, 11.2 and 1.8 bytes a line.
 */
const PORTABLE_BYTES_A_LINE = `#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_LINE_STACK 20
#elif !defined(FS_HAS_INT128) && !defined(__clang__)
#define FS_LINE_STACK 15
#else
#define FS_LINE_STACK 2
#endif`;

/** What asks CPUID takes a return address, rbx, and at most a frame pointer and a canary with their padding. */
const DETECTION_BYTES = 48;

/** Names a set of kernels, by a pattern for their names. */
export type KernelGroups = Readonly<Record<string, RegExp>>;

/**
 * Follows the kernels of the header `library`. Defines FS_DEFINE_STACK_WIPE, and for each group FS_GROUP_STACK, the most stack that one
 * of its kernels takes. That is read from the stored code, since a retuned kernel may spill more.
 */
export function wipingText(library: string, kernels: readonly HeaderKernel[], groups: KernelGroups): string {
  const defined = (sizes: (kernel: HeaderKernel) => number[], unit = "") =>
    Object.entries(groups).map(([group, names]) => {
      const most = Math.max(0, ...kernels.filter(({ name }) => names.test(name)).flatMap(sizes));
      return `#define FS_${group}_STACK ((size_t)${most}${unit})`;
    });
  const lines = (kernel: HeaderKernel) => portableText(library, kernel).map((text) => text.split("\n").length);
  const frames = ({ assembly, special = [], arguments: args }: HeaderKernel) =>
    [...assembly, ...special.map(({ kernel }) => kernel)].map(
      (kernel) => firstCallBytes(args.length) + Math.max(8 + stackBytes(kernel), DETECTION_BYTES),
    );
  return [
    "/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */",
    "#if defined(FS_USE_PORTABLE)",
    PORTABLE_BYTES_A_LINE,
    ...defined(lines, " * FS_LINE_STACK"),
    "#else",
    "#define FS_LINE_STACK 0",
    ...defined(frames),
    "#endif\n",
    driverText("shared/wipe.h", {}),
  ].join("\n");
}

/** A body that calls another function with the parameters of `signature`, and then does something more. */
function calling(signature: string, callee: string, then: string): string {
  const { head, parameters } = parseSignature(signature);
  const call = `${callee}(${argumentNames(parameters).join(", ")});`;
  return head.startsWith("void ") ? `${call}\n${then}` : `const int result = ${call}\n${then}\nreturn result;`;
}

/**
 * A body that calls `NAME_unwiped` below a gap: the top of the wiping frame may be padding or a canary, which nothing
 * clears. Without the first barrier, clang has the caller load a small argument and pass it on its own stack.
 */
function belowGap(signature: string, prefix: "FS" | "FIELD"): string {
  const keep = `${prefix}_KEEP(gap);`;
  return ["uint64_t gap[4];", keep, calling(signature, `${parseSignature(signature).name}_unwiped`, keep)].join("\n");
}

/** Keeps each function that a driver marks FS_SECRET_WORK out of line, and below a gap. */
export function withGaps(driver: string): string {
  return driver.replace(/^FS_SECRET_WORK ([^{]*) (\{\n.*?\n\})$/gms, (_, signature: string, body: string) => {
    const { head, parameters } = parseSignature(signature);
    const inner = bracketed(`FS_OUT_OF_LINE ${head}_unwiped`, parameters);
    const outer = definition(`FS_OUT_OF_LINE ${head}`, parameters, belowGap(signature, "FS").split("\n"));
    return `${inner} ${body}\n\n${outer}`;
  });
}
