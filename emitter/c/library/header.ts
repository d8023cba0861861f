/** Lays out a field's header: contracts, then the API's declarations, then the three implementations under it. */

import { INSTRUCTION_SETS } from "../../../ir/features.js";
import type { Convention } from "../../../ir/kernel.js";
import { shortHash } from "../../assembly/hash.js";
import {
  certifiedWhole,
  libraryPrelude,
  type PrintedHeader,
  printedHeader,
  printedLibrary,
} from "../procedures/library.js";
import type { CompiledLibrary } from "../procedures/targets.js";
import { bracketed, comment, definition } from "../text.js";
import { type Api, type CFunction, named, parseSignature } from "./api.js";
import { headerAttributes } from "./attributes.js";
import { cpuChoice } from "./cpu-choice.js";
import { externalChoice, msvcChoice } from "./dispatch.js";
import { type HeaderKernel, implementationRules, implementationsText, kernelEntries } from "./implementations.js";

export interface Header {
  readonly name: string;
  /** The first lines of the opening comment. */
  readonly title: readonly string[];
  readonly api: Api;
  readonly kernels: readonly HeaderKernel[];
  /** The conventions in which its kernels are also written as assembly files. */
  readonly assemblyFiles: readonly Convention[];
  /** Whether a file for MSVC is written too. */
  readonly hasMsvcFile?: boolean;
  /** That of the API, if it names one. */
  readonly library?: CompiledLibrary;
}

const implementation: CFunction = {
  signature: "const char *field_implementation(void)",
  doc: 'The implementation in use: "adx", "baseline" or "portable".',
  body: "return FIELD_CHOSEN;",
};

function opening({ name, title, api, kernels }: Header): string {
  const proved =
    "The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine " +
    "code of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word " +
    "programs proved to meet them; the printing, and the C around the kernels, are tested and not proved.";
  return comment([
    ...title,
    ...[...api.rules, ...implementationRules(kernels), api.library ? certifiedWhole : proved].flatMap((rule) => [
      "",
      named(name, rule),
    ]),
    ...kernels.flatMap((kernel) => ["", `${name}_${kernel.name}`, ...kernel.text.map((line) => `  ${line}`)]),
  ]);
}

/** The bodies have their final names. */
function apiText(name: string, functions: readonly CFunction[]): { declarations: string; definitions: string } {
  const parts = functions.map((f) => {
    const marks = `FIELD_LOCAL${f.checked ? " FIELD_CHECKED" : ""}`;
    const { head, parameters } = parseSignature(named(name, `${marks} ${f.signature}`));
    const declaration = `${comment([named(name, f.doc)])}\n${bracketed(head, parameters, ";")}`;
    return { declaration, code: definition(head, parameters, f.body.split("\n")) };
  });
  return {
    declarations: parts.map((part) => part.declaration).join("\n\n"),
    definitions: parts.map((part) => part.code).join("\n\n"),
  };
}

export function fieldHeader(header: Header): PrintedHeader {
  const { name, api, kernels, library } = header;
  const routines = api.functions.filter((f) => "routine" in f);
  const entries = routines.map(({ signature, routine }) => ({ signature: named(name, signature), routine }));
  const printed = library && printedLibrary(name, library, kernels, entries);
  const functions = api.functions.map((f) => {
    if (!("routine" in f)) return { ...f, body: named(name, f.body) };
    const call = printed?.bodies[routines.indexOf(f)].join("\n") ?? "";
    return { ...f, body: f.onlyIf === undefined ? call : `if (${f.onlyIf}) ${call}` };
  });
  const { declarations, definitions } = apiText(name, [
    ...functions,
    { ...implementation, body: named(name, implementation.body) },
  ]);
  const callers = definitions + (printed?.fallback ?? "");
  const body = [
    "#include <stddef.h>\n#include <stdint.h>",
    headerAttributes(name),
    named(name, api.types),
    declarations,
    comment(["The API ends here. No name that first appears below is part of it."]),
    ...externalChoice(header.assemblyFiles).map((text) => named(name, text)),
    ...(header.hasMsvcFile ? [named(name, msvcChoice)] : []),
    implementationsText(name, kernels, callers),
    ...(printed ? [printed.text] : []),
    definitions,
  ].join("\n\n");
  const [guard, identity] = [`FIELDSMITH_${name.toUpperCase()}_H`, `0x${shortHash(body)}`];
  const text = `${opening(header)}

#if !defined(${guard})
#define ${guard} ${identity}

${body}

#elif ${guard} != ${identity}
#error "a different library named ${name} is already included; give one of them another --name"
#endif
`;
  return printedHeader(text, kernelEntries(name, kernels, callers), printed);
}

/** Whether a header with this API has a use of its own for a name, which is given without the header's prefix. */
export function takenNames(api: Api): (name: string) => boolean {
  const { text } = fieldHeader({ name: "field", title: [], api, kernels: [], assemblyFiles: [] });
  const names = new Set(
    [text, cpuChoice(["zen3"], []), api.library ? libraryPrelude : ""].join().match(/\bfield_\w+/g),
  );
  const ofKernel = new RegExp(
    `^(${api.kernels.map(({ name }) => name).join("|")})_(${INSTRUCTION_SETS.join("|")}|portable)(_|$)`,
  );
  for (const routine of Object.keys(api.sharedKernels ?? {})) names.add(`field_${routine}`);
  return (name) => names.has(`field_${name}`) || ofKernel.test(name) || /_glue(_|$)/.test(name);
}
