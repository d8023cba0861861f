/** The files of a Go package, and the targets that each is built for. */

import { wordBitsOf } from "../../fields/representation.js";
import type { TextFile } from "../../system/files.js";
import type { LibraryKernel } from "../kernels.js";
import type { FieldCode, FieldSource } from "../language.js";
import { cpuText } from "./cpu.js";
import { elementText, packageComment } from "./element.js";
import { encodingText } from "./encoding.js";
import { fiatComment, fiatGo } from "./fiat.js";
import { extraTexts } from "./formulas.js";
import {
  type AssembledKernel,
  assembled,
  assemblyText,
  cpusOf,
  declarations,
  implementationOn,
  standIn,
} from "./kernel-layer.js";
import { hasUniqueLimbs, limbsText } from "./limbs.js";
import { kernelFor, kernelName, procedureName } from "./names.js";
import { goKernels, goProcedures } from "./portable/index.js";
import { ON_SLICES, SLICES_TEXT, sliceChoices } from "./slices.js";
import { comment, paragraphs } from "./text.js";

export const ASSEMBLY_PATH = "kernels_amd64.s";

/** Gives any target the 32-bit limbs, so that they can be tested anywhere. */
export const NARROW_TAG = "fieldsmith_word32";

/** WebAssembly has 64-bit words, but no high half of their product. */
const NARROW_TARGETS = ["386", "arm", "mips", "mipsle", "wasm", NARROW_TAG];

/** The routines that `Element` calls, beside the kernels. */
const PROCEDURES = [
  ..."set_one is_zero equal is_odd inv sqrt is_canonical_be reduce_bytes reduce_bytes_be root_of_unity".split(" "),
  ...ON_SLICES,
];

/** Assembly takes its arguments on the stack and is never inlined. So up to that many limbs, these are faster in Go. */
const MOST_LIMBS_IN_GO = new Map([
  ...["mul", "square"].map((op) => [op, 1] as const),
  ...["add", "sub", "neg", "is_zero", "equal"].map((op) => [op, 6] as const),
  ["select", Number.POSITIVE_INFINITY],
]);

type Sizes = { readonly wide?: unknown; readonly narrow?: unknown };

export function packagePaths({ api, wide, narrow }: Sizes & Pick<FieldSource, "api">): string[] {
  const ofElement = (path: string) => (api === "fiat" ? [] : [path]);
  return [
    ...(api === "fiat" ? ["fiat.go"] : ["element.go", "encoding.go", "slices.go"]),
    ...(wide ? [...ofElement("field64.go"), "kernels64.go", "cpu_amd64.go", "kernels_amd64.go", ASSEMBLY_PATH] : []),
    ...(narrow ? [...ofElement("field32.go"), "kernels32.go"] : []),
  ];
}

/** Build constraints, as gofmt writes them. An empty one holds everywhere. */
function constraints({ wide, narrow }: Sizes) {
  const both = wide !== undefined && narrow !== undefined;
  const notNarrow = both ? [`!(${NARROW_TARGETS.join(" || ")})`] : [];
  return {
    narrow: both ? NARROW_TARGETS.join(" || ") : "",
    wide: notNarrow.join(""),
    portable: [both ? "(!amd64 || !gc || purego)" : "!amd64 || !gc || purego", ...notNarrow].join(" && "),
    assembly: ["gc", "!purego", ...(both ? [`!${NARROW_TAG}`] : [])].join(" && "),
  };
}

function staysInGo({ field, library }: FieldCode, { name, assembly }: LibraryKernel): boolean {
  const fiat = library.fiat?.functions.find(({ kernel }) => kernel.name === name);
  const op = fiat?.kernel.operation.op ?? name;
  return assembly.length === 0 || field.weights.length <= (MOST_LIMBS_IN_GO.get(op) ?? 0);
}

/** Each kernel that `nameOf` has a name for. */
function portableKernels({ field, kernels }: FieldCode, nameOf: (kernel: string) => string | undefined): string {
  const printed = kernels.flatMap(({ name: own, arguments: args, portable: program }) => {
    const name = nameOf(own);
    return name === undefined || program === undefined ? [] : [{ name, arguments: args, program }];
  });
  return goKernels({ word: wordBitsOf(field), kernels: printed });
}

const portableText = (code: FieldCode): string =>
  paragraphs(
    portableKernels(code, kernelName),
    ...sliceChoices(code, false),
    'func implementation() string { return "portable" }',
  );

function fieldText(code: FieldCode, isComparable: boolean): string {
  const { field, compiled } = code;
  if (compiled === undefined) throw new Error(`${field.name} has no procedures`);
  const procedures = goProcedures({
    library: compiled.portable,
    roots: PROCEDURES.map((routine) => ({ routine, name: procedureName(routine) })),
    kernel: kernelFor(code),
  });
  return paragraphs(procedures, limbsText(field, isComparable), ...extraTexts(code));
}

export interface GoPackage {
  /** In the order of `packagePaths`. */
  readonly files: readonly TextFile[];
  readonly assembly: readonly AssembledKernel[];
}

export function goPackage(source: FieldSource): GoPackage {
  const { name, title, signature, wide, narrow } = source;
  const codes = [wide, narrow].filter((code) => code !== undefined);
  const [{ field }] = codes;
  const isComparable = codes.every((code) => hasUniqueLimbs(code.field));
  const builtFor = constraints(source);

  const opening = (lines: readonly string[], constraint: string) =>
    paragraphs(
      comment(["Code generated by Fieldsmith. DO NOT EDIT.", ...lines]),
      constraint && `//go:build ${constraint}`,
    );
  const file = (constraint: string, text: string) =>
    paragraphs(opening([signature], constraint), `package ${name}`, text);

  const isFiat = source.api === "fiat";
  const fieldFile = (code: FieldCode, constraint: string) =>
    isFiat ? [] : [file(constraint, fieldText(code, isComparable))];
  const first = (doc: string, text: string) => paragraphs(opening(["", ...title], ""), `${doc}\npackage ${name}`, text);

  const assembly =
    wide?.kernels.filter((kernel) => !staysInGo(wide, kernel)).map((each) => assembled(name, each)) ?? [];
  const wideTexts = (code: FieldCode) => {
    const inGo = (kernel: string) => {
      const own = assembly.find((each) => each.name === kernel);
      return own ? standIn(own) : kernelName(kernel);
    };
    return [
      ...fieldFile(code, builtFor.wide),
      file(builtFor.portable, portableText(code)),
      file(
        builtFor.assembly,
        cpuText(cpusOf(assembly), (set) => implementationOn(set, assembly)),
      ),
      file(
        builtFor.assembly,
        paragraphs(portableKernels(code, inGo), ...sliceChoices(code, true), declarations(assembly)),
      ),
      paragraphs(opening([signature], builtFor.assembly), assemblyText(assembly)),
    ];
  };
  const texts = [
    ...(isFiat
      ? [first(fiatComment(name, field), fiatGo(codes[0]))]
      : [first(packageComment(name, field), elementText(field)), file("", encodingText(field)), file("", SLICES_TEXT)]),
    ...(wide ? wideTexts(wide) : []),
    ...(narrow ? [...fieldFile(narrow, builtFor.narrow), file(builtFor.narrow, portableText(narrow))] : []),
  ];
  return { files: packagePaths(source).map((path, i) => ({ path, text: texts[i] })), assembly };
}
