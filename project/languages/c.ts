/** C: a field's library is one header. */

import { platformLines } from "../../emitter/assembly/files.js";
import { forwarding } from "../../emitter/c/library/api.js";
import { type Api, cApi, fieldHeader, takenNames } from "../../emitter/c/library/print.js";
import { parameter } from "../../emitter/c/text.js";
import { embeddedFunctions, type LibraryKernel } from "../../emitter/kernels.js";
import type { FieldCode } from "../../emitter/language.js";
import { selfTestField } from "../self-test/field.js";
import type { Language } from "./language.js";

function withExtras(api: Api, kernels: readonly LibraryKernel[]): Api {
  const extras = kernels.slice(api.kernels.length).map(({ name, arguments: args }) => {
    const signature = `void field_${name}(${args.map((argument) => parameter(argument)).join(", ")})`;
    return forwarding(signature, "Its contract is at the top of this file.");
  });
  return { ...api, functions: [...api.functions, ...extras] };
}

function sized({ field, library, contracts, compiled, ...code }: FieldCode) {
  const kernels = code.kernels.map((kernel) => ({ ...kernel, word: field.word }));
  return { field, contracts, kernels, api: withExtras(cApi(field, library), kernels), library: compiled };
}

export const c: Language = {
  hasFolder: false,
  takenNames({ wide, narrow }) {
    const { field, library } = (wide ?? narrow) as FieldCode;
    return takenNames(cApi(field, library));
  },
  paths: ({ name }) => [`${name}.h`],
  print({ name, title, wide, narrow }, assemblyFiles) {
    const main = sized((wide ?? narrow) as FieldCode);
    const { kernels } = main;
    const frame = kernels.flatMap(({ assembly }) => assembly).at(0)?.frame;
    const abi = frame ? [`The assembly's ${platformLines({ frame, instructionSet: "baseline" })[0]}`] : [];
    const second = wide && narrow && { ...sized(narrow), wide: wide.field };
    const header = { ...main, name, title: [...title, ...abi], assemblyFiles, narrow: second };
    const printed = fieldHeader(header);
    const selfTest = () => selfTestField({ ...header, text: printed.text });
    return [{ path: `${name}.h`, ...printed, functions: embeddedFunctions(name, kernels), selfTest }];
  },
};
