/** Lays out a field's header: contracts, then the API's declarations, then the three implementations under it. */

import { type Representation, wordBitsOf } from "../../../fields/representation.js";
import { INSTRUCTION_SETS } from "../../../ir/features.js";
import { shortHash } from "../../assembly/hash.js";
import type { AssemblyFile } from "../../assembly/msvc.js";
import type { CompiledLibrary } from "../../assembly/targets.js";
import { hasVectorCode, type LibraryKernel } from "../../kernels.js";
import {
  certifiedFormat,
  certifiedWhole,
  libraryPrelude,
  type PrintedHeader,
  printedHeader,
  printedLibrary,
} from "../procedures/library.js";
import { bracketed, comment, definition } from "../text.js";
import { type Api, type CFunction, named, parseSignature } from "./api.js";
import { headerAttributes } from "./attributes.js";
import { cpuChoice } from "./cpu-choice.js";
import { externalChoice } from "./dispatch.js";
import { implementationRules, implementationsText, kernelEntries } from "./implementations.js";
import { inlining } from "./inlining.js";
import { narrowImplementations } from "./narrow.js";
import { limbsBySize, wideLimbsRule, wideLimbsText } from "./wide-limbs.js";
import { byWord, onlyWord, wordChoice, wordRule } from "./word-choice.js";

/** The field on limbs of one size. */
export interface Sized {
  readonly api: Api;
  readonly kernels: readonly LibraryKernel[];
  /** That of the API, if it names one. */
  readonly library?: CompiledLibrary;
}

/** What a 32-bit target takes in the place of `wide`. It has the same functions, in the same order. */
interface Narrow extends Sized {
  readonly field: Representation;
  readonly wide: Representation;
}

export interface Header extends Sized {
  readonly name: string;
  /** The first lines of the opening comment. */
  readonly title: readonly string[];
  /** Those that are written beside it. */
  readonly assemblyFiles: readonly AssemblyFile[];
  readonly narrow?: Narrow;
}

/** Vectors serve only the slices. */
const implementation = (name: string, kernels: readonly LibraryKernel[]): CFunction => ({
  signature: "const char *field_implementation(void)",
  doc: 'The implementation in use: "adx", "baseline" or "portable".',
  body: named(name, `return ${kernels.some(hasVectorCode) ? 'FIELD_HAS_ADX ? "adx" : ' : ""}FIELD_CHOSEN;`),
});

const provedKernels =
  "The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine " +
  "code of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word " +
  "programs proved to meet them; the printing, and the C around the kernels, are tested and not proved.";

const onlyPrinted =
  "On 32-bit limbs there is no assembly. The C is printed from programs that are proved, the kernels against the " +
  "contracts below. The printing and the compiler are tested and not proved.";

const isPortable = ({ word }: Api, kernels: readonly LibraryKernel[]): boolean =>
  word === 32 && kernels.every(({ assembly }) => assembly.length === 0);

function opening({ name, title, api, kernels, narrow }: Header): string {
  const paragraphs = (rules: readonly string[]) => rules.flatMap((rule) => ["", named(name, rule)]);
  const contracts = (own: readonly LibraryKernel[]) =>
    own.flatMap((kernel) => ["", `${name}_${kernel.name}`, ...kernel.text.map((line) => `  ${line}`)]);
  const trust = isPortable(api, kernels)
    ? [onlyPrinted]
    : [...implementationRules(kernels), certifiedFormat, api.library ? certifiedWhole : provedKernels];
  const second = ({ field, kernels: own }: Narrow) => [
    ...paragraphs([
      `${onlyPrinted} The representation is ${field.strategy}, and FIELD_LIMBS is ${field.weights.length}.`,
    ]),
    ...contracts(own),
  ];
  return comment([
    ...title,
    ...paragraphs([...api.rules, ...(narrow ? [wordRule, wideLimbsRule] : []), ...trust]),
    ...contracts(kernels),
    ...(narrow ? second(narrow) : []),
  ]);
}

/** The bodies have their final names. */
function apiText(name: string, functions: readonly CFunction[]): { declarations: string[]; definitions: string } {
  const parts = functions.map((f) => {
    const marks = `FIELD_LOCAL${f.checked ? " FIELD_CHECKED" : ""}`;
    const { head, parameters } = parseSignature(named(name, `${marks} ${f.signature}`));
    const declaration = `${comment([named(name, f.doc)])}\n${bracketed(head, parameters, ";")}`;
    return { declaration, code: definition(head, parameters, f.body.split("\n")) };
  });
  return {
    declarations: parts.map((part) => part.declaration),
    definitions: parts.map((part) => part.code).join("\n\n"),
  };
}

/** The declarations of one size, and all the code under them. */
function sizedText(header: Header, { api, kernels, library }: Sized) {
  const { name } = header;
  const routines = api.functions.filter((f) => "routine" in f);
  const entries = routines.map(({ signature, routine }) => ({ signature: named(name, signature), routine }));
  const printed = library && printedLibrary(name, library, kernels, entries, api.inlined);
  const functions = api.functions.map((f) => {
    if (!("routine" in f)) return { ...f, body: named(name, f.body) };
    const call = printed?.bodies[routines.indexOf(f)].join("\n") ?? "";
    return { ...f, body: f.onlyIf === undefined ? call : `if (${f.onlyIf}) ${call}` };
  });
  const { declarations, definitions } = apiText(name, [...functions, implementation(name, kernels)]);
  const callers = definitions + (printed?.fallback ?? "");
  const implementations = isPortable(api, kernels)
    ? [narrowImplementations(name, kernels)]
    : [
        ...externalChoice(header.assemblyFiles).map((text) => named(name, text)),
        implementationsText(name, kernels, callers),
      ];
  const code = [
    ...implementations,
    ...(api.inlined?.length ? [named(name, inlining)] : []),
    ...(printed ? [printed.text] : []),
    definitions,
  ].join("\n\n");
  return { declarations, code, callers, printed };
}

function typesText({ name, api, narrow }: Header): string {
  if (api.limbTypes === undefined) return named(name, api.types);
  const choice = narrow ? wordChoice : onlyWord(wordBitsOf(api));
  return named(name, [choice, byWord("field", api.limbTypes, narrow?.api.limbTypes), api.types].join("\n\n"));
}

export function fieldHeader(header: Header): PrintedHeader {
  const { name, kernels, narrow } = header;
  const { declarations, code, callers, printed } = sizedText(header, header);
  const second = narrow && sizedText(header, narrow);
  const body = [
    "#include <stddef.h>\n#include <stdint.h>",
    headerAttributes(name),
    typesText(header),
    ...declarations.map((declaration, i) => byWord(name, declaration, second?.declarations[i])),
    comment(["The API ends here. No name that first appears below is part of it."]),
    byWord(name, code, second && `${second.code}\n\n${wideLimbsText(name, narrow.wide)}`),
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
    [text, cpuChoice(["zen3"], []), ...(api.library ? [libraryPrelude(), limbsBySize] : [])]
      .join()
      .match(/\bfield_\w+/g),
  );
  const ofKernel = new RegExp(
    `^(${api.kernels.map(({ name }) => name).join("|")})_(${INSTRUCTION_SETS.join("|")}|portable)(_|$)`,
  );
  for (const routine of Object.keys(api.sharedKernels ?? {})) names.add(`field_${routine}`);
  return (name) => names.has(`field_${name}`) || ofKernel.test(name) || /_glue(_|$)/.test(name);
}
