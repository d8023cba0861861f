/** Go's identifiers for a field's functions and their parameters. */

import type { FieldCode } from "../language.js";
import { exportedName, RESERVED } from "./portable/text.js";

export { exportedName };

/** The function that runs the best code of a kernel, in every build. */
export const kernelName = (name: string): string => `kernel${exportedName(name)}`;

/** The same for a routine of the library, which may be another name of a kernel. */
export const kernelFor =
  ({ library }: FieldCode) =>
  (routine: string): string =>
    kernelName(library.sharedKernels?.[routine] ?? routine);

export const procedureName = (name: string): string => `field${exportedName(name)}`;

/** `g` is a register to Go's assembler, whose other registers and macros are in capitals. The rest are in use in bodies. */
const IN_USE =
  /^(g|ret|spills|choice|vectors|noVectors|withAVX\d+|flat|bitOf|limbs?|uint\d+|(kernel|portable)[A-Z].*|[^a-z].*)$|_$|_(adx|baseline)_/;

/** A name that may mean something else gets a final underscore, as does one that has it already. */
export const parameterName = (name: string): string => (RESERVED.has(name) || IN_USE.test(name) ? `${name}_` : name);
