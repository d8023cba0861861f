/** Lays out a field's header: contracts, then the API's declarations, then the three implementations under it. */

import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Argument, Program } from "../../ir/program.js";
import { bracketed, comment, definition } from "../c-text.js";
import { attributeMacros, wordHelpers } from "../portable/prelude.js";
import { portableFunction } from "../portable.js";
import { type Api, type CFunction, named, parseSignature } from "./api.js";
import { choiceRules, compileTimeChoice, runTimeChoice } from "./dispatch.js";
import { embeddedAssembly, shortHash } from "./embedded-assembly.js";

export interface HeaderKernel {
  readonly name: string;
  readonly arguments: readonly Argument[];
  /** Its contract, in words. */
  readonly text: readonly string[];
  readonly portable: Program;
  /** Empty for a kernel that stays in C. */
  readonly assembly: readonly Kernel[];
}

export interface Header {
  readonly name: string;
  /** The first lines of the opening comment. */
  readonly title: readonly string[];
  readonly api: Api;
  readonly kernels: readonly HeaderKernel[];
}

export function implementationName(library: string, kernel: string, kind: InstructionSet | "portable"): string {
  return `${library}_${kernel}_${kind}`;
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
    ...[...api.rules, ...choiceRules, proved].flatMap((rule) => ["", named(name, rule)]),
    ...kernels.flatMap((kernel) => ["", `${name}_${kernel.name}`, ...kernel.text.map((line) => `  ${line}`)]),
  ]);
}

function apiText(name: string, functions: readonly CFunction[]): { declarations: string; definitions: string } {
  const parts = functions.map((f) => {
    const { head, parameters } = parseSignature(named(name, `FIELD_LOCAL ${f.signature}`));
    const doc = comment([named(name, f.doc)]);
    const code = definition(head, parameters, named(name, f.body).split("\n"));
    return f.internal
      ? { code: `${doc}\n${code}` }
      : { code, declaration: `${doc}\n${bracketed(head, parameters, ";")}` };
  });
  return {
    declarations: parts.flatMap((part) => part.declaration ?? []).join("\n\n"),
    definitions: parts.map((part) => part.code).join("\n\n"),
  };
}

function implementations({ name, kernels }: Header): string[] {
  const withName = (text: string) => named(name, text);
  const portable = (kernel: HeaderKernel) => {
    const head = `${withName("FIELD_LOCAL")} void ${implementationName(name, kernel.name, "portable")}`;
    return portableFunction(name, head, kernel.arguments, kernel.portable);
  };
  const embedded = kernels.flatMap((f) =>
    f.assembly.map((kernel) => {
      return { name: implementationName(name, f.name, kernel.instructionSet), arguments: f.arguments, kernel };
    }),
  );
  return [
    withName(compileTimeChoice),
    wordHelpers(name),
    ...kernels.filter((kernel) => kernel.assembly.length === 0).map(portable),
    withName("#if defined(FIELD_USE_PORTABLE)"),
    ...kernels.filter((kernel) => kernel.assembly.length > 0).map(portable),
    "#else /* assembly */",
    embeddedAssembly(embedded, withName),
    "#endif /* assembly */",
    withName(runTimeChoice),
  ];
}

export function headerText(header: Header): string {
  const { name, api } = header;
  const { declarations, definitions } = apiText(name, [...api.functions, implementation]);
  const body = [
    "#include <stddef.h>\n#include <stdint.h>",
    attributeMacros(name),
    named(name, api.types),
    declarations,
    comment(["The API ends here. No name that first appears below is part of it."]),
    ...implementations(header),
    definitions,
  ].join("\n\n");
  const [guard, identity] = [`FIELDSMITH_${name.toUpperCase()}_H`, `0x${shortHash(body)}`];
  return `${opening(header)}

#if !defined(${guard})
#define ${guard} ${identity}

${body}

#elif ${guard} != ${identity}
#error "a different library named ${name} is already included; give one of them another --name"
#endif
`;
}
