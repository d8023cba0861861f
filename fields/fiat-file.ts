/** The function that `--ir FILE --function NAME` names. */

import { FiatError, type FiatFunction, MAX_FIAT_BYTES, readFiatFunction } from "../ir/fiat.js";
import { badInput, quoted } from "../system/failure.js";
import { readInput } from "../system/files.js";

/** The path "-" is the standard input. The name may be left out if the file has one function. */
export async function loadFiatFunction(path: string, name: string | undefined): Promise<FiatFunction> {
  const text = await readInput(path, MAX_FIAT_BYTES);
  try {
    return readFiatFunction(text, name);
  } catch (error) {
    if (!(error instanceof FiatError)) throw error;
    throw badInput(`cannot use ${path === "-" ? "the standard input" : quoted(path)} as Fiat IR: ${error.message}`);
  }
}
