/** The file that goes beside a header for MSVC. */

import { posix } from "node:path";
import { msvcSource } from "../../emitter/assembly/msvc.js";
import type { OutputFile } from "../recipe.js";

export const MSVC_SUFFIX = "_msvc.asm";

export const msvcPath = (header: string): string => header.replace(/\.h$/, MSVC_SUFFIX);

/** `signature` is the sentence by which Fieldsmith knows its own files. */
export function msvcFile(header: OutputFile, signature: string): OutputFile {
  const { functions, procedures, exports, tables, entries } = header;
  const opening = [
    `The assembly of ${posix.basename(header.path)}, for MSVC. That header has the contracts, and other compilers find the code in it.`,
    "Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.",
    "",
    signature,
  ];
  const text = msvcSource(opening, header);
  return { path: msvcPath(header.path), text, functions, procedures, exports, tables, entries, isForMsvc: true };
}
