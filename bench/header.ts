/** A header for one stored function, by the printer of every header and with its choice at run time. */

import { forwarding } from "../emitter/c/library/api.js";
import { fieldHeader } from "../emitter/c/library/print.js";
import type { LibraryKernel } from "../emitter/kernels.js";
import type { Operation } from "./fields.js";
import { factorsOf, productMacro } from "./libraries.js";

const NAME = "raced";

/** C that makes PRODUCT a call through the header. */
export function headerCall(op: Operation, kernel: LibraryKernel): string {
  const parameters = ["uint64_t *z", ...factorsOf(op).map((name) => `const uint64_t *${name}`)];
  const functions = [forwarding(`void field_${op}(${parameters.join(", ")})`, "The product.")];
  const api = { kind: "default", rules: [], types: "", kernels: [], functions } as const;
  const { text } = fieldHeader({ name: NAME, title: [], api, kernels: [kernel], assemblyFiles: [] });
  return `${text}\n${productMacro(op, `${NAME}_${op}`)}`;
}
