/** Lays out a primitive's header: contracts, its public declarations, the kernels, the library, then the stubs. */

import { readFileSync } from "node:fs";
import { shortHash } from "../../emitter/assembly/hash.js";
import type { CompiledLibrary } from "../../emitter/assembly/targets.js";
import { named } from "../../emitter/c/library/api.js";
import { headerAttributes } from "../../emitter/c/library/attributes.js";
import { externalChoice } from "../../emitter/c/library/dispatch.js";
import { implementationRules, implementationsText, kernelEntries } from "../../emitter/c/library/print.js";
import {
  certifiedFormat,
  certifiedWhole,
  type PrintedHeader,
  printedHeader,
  printedLibrary,
} from "../../emitter/c/procedures/library.js";
import { type PublicApi, publicFunction } from "../../emitter/c/procedures/stubs.js";
import { comment } from "../../emitter/c/text.js";
import type { LibraryKernel, TunedNumber } from "../../emitter/kernels.js";

export interface PrimitiveHeader {
  readonly name: string;
  /** The first paragraphs of the opening comment. */
  readonly title: readonly string[];
  readonly api: PublicApi;
  readonly kernels: readonly LibraryKernel[];
  readonly numbers: readonly TunedNumber[];
  readonly library: CompiledLibrary;
  readonly hasMsvcFile?: boolean;
}

export const privatePrefix = (name: string): string => `fs_${name}`;

/** From primitives/NAME/api.h, where FS_ stands for the header's prefix. `fieldsmith_X` is the routine X. */
export function primitiveApi(name: string): PublicApi {
  const prefix = privatePrefix(name);
  const own = readFileSync(new URL(`../../../primitives/${name}/api.h`, import.meta.url), "utf8").replaceAll(
    "\r\n",
    "\n",
  );
  const entries = [...own.matchAll(/^FS_LOCAL (?:FS_CHECKED )?(\w+ fieldsmith_(\w+)\([^;]*\));/gm)].map(
    ([, signature, routine]) => ({ signature, routine }),
  );
  const text = [
    "#include <stddef.h>\n#include <stdint.h>\n#include <string.h>",
    headerAttributes(prefix),
    own.trim().replace(/\bFS_/g, `${prefix.toUpperCase()}_`),
  ].join("\n\n");
  return { text, entries };
}

function opening({ name, title, kernels, numbers }: PrimitiveHeader): string {
  const prefix = privatePrefix(name);
  const rules = [
    "No function uses the heap, or needs initialisation, and threads may call them all at once.",
    ...implementationRules(kernels, numbers).map((rule) => named(prefix, rule)),
    certifiedFormat,
    certifiedWhole,
  ];
  return comment([
    ...[...title, ...rules].flatMap((paragraph, i) => (i > 0 ? ["", paragraph] : [paragraph])),
    ...kernels.flatMap((kernel) => ["", `${prefix}_${kernel.name}`, ...kernel.text.map((line) => `  ${line}`)]),
  ]);
}

export function primitiveHeader(header: PrimitiveHeader): PrintedHeader {
  const { name, api, kernels, numbers, library } = header;
  const prefix = privatePrefix(name);
  const printed = printedLibrary(prefix, library, kernels, api.entries);
  const { text: routines, bodies } = printed;
  const callers = [...bodies.flat(), printed.fallback].join("\n");
  const implementation = `const char *fieldsmith_${name}_implementation(void)`;
  const body = [
    api.text,
    `${comment(['The code in use: "avx512", "avx2", "adx", "baseline" or "portable".'])}\n${named(prefix, "FIELD_LOCAL")} ${implementation};`,
    comment(["The API ends here. No name that first appears below is part of it."]),
    ...externalChoice(header.hasMsvcFile ? ["msvc"] : []).map((text) => named(prefix, text)),
    implementationsText(prefix, kernels, callers, numbers),
    routines,
    ...api.entries.map(({ signature }, i) => publicFunction(prefix, signature, bodies[i])),
    publicFunction(prefix, implementation, [named(prefix, "return FIELD_CHOSEN;")]),
  ].join("\n\n");
  // A field library of the same name has the guard FIELDSMITH_NAME_H.
  const [guard, identity] = [`${prefix.toUpperCase()}_INCLUDED`, `0x${shortHash(body)}`];
  const text = `${opening(header)}

#if !defined(${guard})
#define ${guard} ${identity}

${body}

#elif ${guard} != ${identity}
#error "another version of fieldsmith/${name}.h is already included"
#endif
`;
  return printedHeader(text, kernelEntries(prefix, kernels, callers), printed);
}
