/** Lays out a primitive's header: contracts, the driver's declarations, the kernels, then the rest of the driver. */

import { shortHash } from "../../emitter/assembly/hash.js";
import { driverText, type Insertions, withPrefix } from "../../emitter/c/driver.js";
import { named } from "../../emitter/c/library/api.js";
import { headerAttributes } from "../../emitter/c/library/attributes.js";
import {
  type HeaderKernel,
  implementationRules,
  implementationsText,
  type TunedNumber,
} from "../../emitter/c/library/print.js";
import { attributeMacros } from "../../emitter/c/portable/prelude.js";
import { certifiedWhole, type PrintedHeader, printedLibrary } from "../../emitter/c/procedures/library.js";
import { type PublicApi, publicFunction } from "../../emitter/c/procedures/stubs.js";
import type { CompiledLibrary } from "../../emitter/c/procedures/targets.js";
import { comment } from "../../emitter/c/text.js";
import { type KernelGroups, wipingText, withGaps } from "../../emitter/c/wiping.js";

export interface PrimitiveHeader {
  /** The driver is primitives/NAME/driver.h. */
  readonly name: string;
  /** The first paragraphs of the opening comment. */
  readonly title: readonly string[];
  readonly kernels: readonly HeaderKernel[];
  /** The driver reads each as `fs_NAME()`, which gives the value for the CPU whose code runs. */
  readonly numbers?: readonly TunedNumber[];
  /** For the driver's `#pragma fieldsmith` lines, but for `kernels`. */
  readonly insertions: Insertions;
  /** The groups of kernels whose use of the stack the driver asks for. By default, all as KERNEL. */
  readonly stacks?: KernelGroups;
}

const KERNELS = "@kernels@";

export const privatePrefix = (name: string): string => `fs_${name}`;

function opening({ name, title, kernels, numbers }: PrimitiveHeader, isWhole: boolean): string {
  const prefix = privatePrefix(name);
  const rules = [
    "No function uses the heap, or needs initialisation, and threads may call them all at once.",
    ...implementationRules(kernels, numbers).map((rule) => named(prefix, rule)),
    isWhole
      ? certifiedWhole
      : "The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine " +
        "code of each assembly kernel, as this header compiles to it. The portable kernels, the C around the kernels " +
        "and the tables are tested and not proved.",
  ];
  return comment([
    ...[...title, ...rules].flatMap((paragraph, i) => (i > 0 ? ["", paragraph] : [paragraph])),
    ...kernels.flatMap((kernel) => ["", `${prefix}_${kernel.name}`, ...kernel.text.map((line) => `  ${line}`)]),
  ]);
}

/** `fs_NAME(...)` calls the best scalar code of a kernel. Vector code has no such name: the driver chooses it. */
function callMacro({ name, portable, assembly }: HeaderKernel): string[] {
  if (portable === undefined) return [];
  if (assembly.length === 0) return [`#define fs_${name} fs_${name}_portable`];
  return [`#define fs_${name}(...) FS_RUN(${name}, __VA_ARGS__)`];
}

/** A race or a test gives the numbers in an array, to try them all with one build. */
function givenNumbers(numbers: readonly TunedNumber[] = []): string[] {
  const macros = numbers.map(({ name }, i) => `#define fs_${name}() ((size_t)FS_NUMBERS[${i}])`);
  return macros.length === 0 ? [] : ["#if defined(FS_NUMBERS)", ...macros, "#endif\n"];
}

export function primitiveHeaderText(header: PrimitiveHeader): string {
  const { name, kernels, insertions } = header;
  const prefix = privatePrefix(name);
  const implementation = `const char *fieldsmith_${name}_implementation(void)`;
  const middle = [
    comment(['The code in use: "avx2", "adx", "baseline" or "portable".']),
    `FS_LOCAL ${implementation};\n`,
    `${comment(["The API ends here. No name that first appears below is part of it."])}\n`,
    `${KERNELS}\n`,
    ...givenNumbers(header.numbers),
    `${wipingText(prefix, kernels, header.stacks ?? { KERNEL: /./ })}\n`,
    ...kernels.flatMap(callMacro),
    `\nFS_LOCAL ${implementation} {\n  return FS_CHOSEN;\n}`,
  ].join("\n");
  const macros = driverText("shared/attributes.h", {});
  const driver = withPrefix(
    prefix,
    `${macros}\n\n${withGaps(driverText(`${name}/driver.h`, { ...insertions, kernels: middle }))}`,
  );
  const body = [
    "#include <stddef.h>\n#include <stdint.h>\n#include <string.h>",
    attributeMacros(prefix),
    driver.replace(/\n{3,}/g, "\n\n").replace(KERNELS, () => implementationsText(prefix, kernels, header.numbers)),
  ].join("\n\n");
  return guarded(header, body);
}

function guarded(header: PrimitiveHeader, body: string, isWhole = false): string {
  // A field library of the same name has the guard FIELDSMITH_NAME_H.
  const [guard, identity] = [`${privatePrefix(header.name).toUpperCase()}_INCLUDED`, `0x${shortHash(body)}`];
  return `${opening(header, isWhole)}

#if !defined(${guard})
#define ${guard} ${identity}

${body}

#elif ${guard} != ${identity}
#error "another version of fieldsmith/${header.name}.h is already included"
#endif
`;
}

/** Its api.h, after all that this needs. Each function that it declares is the routine of that name. */
export function primitiveApi(name: string): PublicApi {
  const prefix = privatePrefix(name);
  const own = driverText(`${name}/api.h`, {});
  const entries = [...own.matchAll(/^FS_LOCAL (?:FS_CHECKED )?(\w+ fieldsmith_(\w+)\([^;]*\));/gm)].map(
    ([, signature, routine]) => ({ signature, routine }),
  );
  const text = [
    "#include <stddef.h>\n#include <stdint.h>\n#include <string.h>",
    headerAttributes(prefix),
    withPrefix(prefix, own),
  ].join("\n\n");
  return { text, entries };
}

export function primitiveHeader(header: PrimitiveHeader, library: CompiledLibrary): PrintedHeader {
  const { name, kernels, numbers } = header;
  const prefix = privatePrefix(name);
  const { text: declarations, entries } = primitiveApi(name);
  const { text, bodies, procedures, exports } = printedLibrary(prefix, library, kernels, entries);
  const implementation = `const char *fieldsmith_${name}_implementation(void)`;
  const body = [
    declarations,
    `${comment(['The code in use: "avx2", "adx", "baseline" or "portable".'])}\n${named(prefix, "FIELD_LOCAL")} ${implementation};`,
    comment(["The API ends here. No name that first appears below is part of it."]),
    implementationsText(prefix, kernels, numbers, false),
    text,
    ...entries.map(({ signature }, i) => publicFunction(prefix, signature, bodies[i])),
    publicFunction(prefix, implementation, [named(prefix, "return FIELD_CHOSEN;")]),
  ].join("\n\n");
  return { text: guarded(header, body, true), procedures, exports };
}
