/** Asks the checker for its verdict on whole functions in a linked file, and on the kernels that they call. */

import { z } from "zod";
import type { Convention, InstructionSet } from "../ir/kernel.js";
import type { LibraryChoice } from "../ir/procedure.js";
import type { CertifyRequest } from "./certify.js";
import { ask } from "./checker.js";

/** That the code at `symbol` is an exported routine of the library. */
export interface WholeFunction {
  readonly library: LibraryChoice;
  readonly routine: string;
  readonly instructionSet: InstructionSet;
  readonly symbol: string;
  /** Under `win64` the symbol is that of an entry, which calls the System V code. The default is `sysv`. */
  readonly convention?: Convention;
}

/** `stackBytes` is what the glue was compiled for: the most that the kernel uses below its return address. */
export type CalledKernel = Pick<CertifyRequest, "contract" | "hint" | "instructionSet"> &
  Required<Pick<CertifyRequest, "symbol" | "stackBytes">>;

const functionSchema = z.union([
  z.object({ certified: z.literal(true), specification: z.string(), stackBytes: z.int() }),
  z.object({ certified: z.literal(false), specification: z.string(), reason: z.string() }),
]);

/** A kernel is not certified here if no function calls it. `certify` tells why one is refused. */
const kernelSchema = z.object({ certified: z.boolean(), method: z.string().optional() });

const replySchema = z.object({ functions: z.array(functionSchema), kernels: z.array(kernelSchema) });

export type FunctionVerdict = z.infer<typeof functionSchema>;

/** The kernels follow System V, without a red zone. */
export function certifyFunctions(
  object: string,
  functions: readonly WholeFunction[],
  kernels: readonly CalledKernel[],
): Promise<z.infer<typeof replySchema>> {
  const libraries = [...new Set(functions.map(({ library }) => library))];
  const numbered = functions.map((each) => ({ ...each, library: libraries.indexOf(each.library) }));
  return ask({ request: "certify_functions", object, libraries, functions: numbered, kernels }, replySchema);
}
