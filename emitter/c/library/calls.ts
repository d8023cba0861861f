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
 * all its codes if nothing calls it. Direct calls remain for builds that cannot have the pointer: kCFI wants a hash of
 * the type in front of each target, and under ms_abi the assembly and the C have different types.
 */
export const callMacros = `/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define FIELD_FIXED(type, give, name, parameters, arguments) \\
  FIELD_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FIELD_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FIELD_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FIELD_NO_POINTERS
#endif
#endif
#if defined(FIELD_NO_POINTERS)
#define FIELD_DISPATCH(type, give, name, parameters, arguments) \\
  FIELD_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define FIELD_DISPATCH(type, give, name, parameters, arguments) \\
  typedef type name##_type parameters; \\
  FIELD_RARE name##_type name##_first; \\
  static name##_type *FIELD_SHARED name##_pointer = name##_first; \\
  FIELD_INLINE type name parameters { give FIELD_LOAD(name##_pointer) arguments; } \\
  static type name##_first parameters { \\
    name##_type *const field_picked = name##_pick(); \\
    FIELD_STORE(name##_pointer, field_picked); \\
    give field_picked arguments; \\
  }
#endif`;

/** One way out of a choice. The last one's condition is not tested. */
export interface Branch {
  readonly when: string;
  /** A C function, or a further choice. */
  readonly callee: string | readonly Branch[];
  /** Whether that function is itself such a choice, which is then made at once. */
  readonly chooses?: boolean;
}

export interface Prototype {
  readonly result: string;
  /** Each with its type. */
  readonly parameters: readonly string[];
  readonly names: readonly string[];
}

export const kernelPrototype = (args: readonly Argument[]): Prototype => ({
  result: "void",
  parameters: args.map(parameter),
  names: args.map(parameterName),
});

function choice(branches: readonly Branch[], margin: string): string {
  const arms = branches.map(({ when, callee, chooses }, i) => {
    const call =
      typeof callee !== "string"
        ? choice(callee, `${margin}  `)
        : `${callee}${chooses ? "_pick(__VA_ARGS__)" : " __VA_ARGS__"}`;
    return i + 1 < branches.length ? `${when} ? ${call}` : call;
  });
  return `(${arms.join(` : \\\n${margin}`)})`;
}

/**
 * Defines the C function `name`, which takes the first branch that holds. `macro` is like those of `callMacros`. The
 * choice is a variadic macro since MSVC warns where a named argument is empty.
 */
export function choosingFunction(
  macro: string,
  name: string,
  { result, parameters, names }: Prototype,
  branches: readonly Branch[],
): string {
  const head = `${macro}(${result}, ${result === "void" ? "" : "return"}, ${name}, `;
  return [
    `#define ${name}_pick(...) \\\n  ${choice(branches, "   ")}`,
    bracketed(head, parameters, `, (${names.join(", ")}))`),
  ].join("\n");
}

/**
 * The most stack that a first call puts above the kernel's frame, or that of the test of the CPU, in optimized code.
 * Where it does not end in a jump, it keeps each argument across that test, and may copy it again to pass it on.
 */
export function firstCallBytes(argumentCount: number): number {
  return 16 + 16 * Math.max(2, argumentCount);
}
