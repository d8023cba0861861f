/**
 * How a call reaches one of a kernel's codes: through a pointer, which the first call sets.
 *
 * A chain of tests and direct calls would grow with each CPU, in every caller, and the code that comes last in it would
 * pay for all the others. A pointer costs one load for any code.
 */

import type { Argument } from "../../../ir/program.js";
import { bracketed, parameter, parameterName } from "../text.js";

/**
 * Each pointer is a constant until its first call, so nothing has to run before main, and the compiler drops it with
 * all its codes if nothing calls it. Threads that race to set one store the same address of read-only code, so relaxed
 * atomics are enough. Direct calls remain for builds that cannot have the pointer: kCFI wants a hash of the type in
 * front of each target, and under ms_abi the assembly and the C have different types.
 */
export const callMacros = `/* Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it. */
#define FIELD_FIXED(name, parameters, arguments) FIELD_INLINE void name parameters { name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FIELD_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FIELD_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FIELD_NO_POINTERS
#endif
#endif
#if defined(FIELD_NO_POINTERS)
#define FIELD_DISPATCH(name, parameters, arguments) FIELD_LOCAL void name parameters { name##_pick(arguments); }
#else
#define FIELD_DISPATCH(name, parameters, arguments) \\
  typedef void name##_type parameters; \\
  static __attribute__((cold)) name##_type name##_first; \\
  static name##_type *name##_pointer = name##_first; \\
  FIELD_INLINE void name parameters { __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \\
  static void name##_first parameters { \\
    name##_type *const field_picked = name##_pick(); \\
    __atomic_store_n(&name##_pointer, field_picked, __ATOMIC_RELAXED); \\
    field_picked arguments; \\
  }
#endif`;

/** One way out of a choice. The last one's condition is not tested. */
export interface Branch {
  readonly when: string;
  /** A C function. */
  readonly callee: string;
  /** Whether that function is itself such a choice, which is then made at once. */
  readonly chooses?: boolean;
}

/** Defines the C function `name`, which takes the first branch that holds. `macro` is like those of `callMacros`. */
export function choosingFunction(
  macro: string,
  name: string,
  args: readonly Argument[],
  branches: readonly Branch[],
): string {
  const arms = branches.map(({ when, callee, chooses }, i) => {
    const call = chooses ? `${callee}_pick(call)` : `${callee} call`;
    return i + 1 < branches.length ? `${when} ? ${call}` : call;
  });
  return [
    `#define ${name}_pick(call) \\\n  (${arms.join(" : \\\n   ")})`,
    bracketed(`${macro}(${name}, `, args.map(parameter), `, (${args.map(parameterName).join(", ")}))`),
  ].join("\n");
}

/**
 * The most stack that a first call puts above the kernel's frame, or that of the test of the CPU, in optimized code.
 * Where it does not end in a jump, it keeps each argument across that test, and may copy it again to pass it on.
 */
export function firstCallBytes(argumentCount: number): number {
  return 16 + 16 * Math.max(2, argumentCount);
}
