/** Tuned code that no longer suits what is asked for waits in the work folder, in case it is asked for again. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { canonical } from "../../ir/json.js";
import { isFailure } from "../../system/failure.js";
import { namesIn, prepareFolder } from "../../system/files.js";
import { prepareWorkFolder, WORK_FOLDER } from "../../system/transaction.js";
import type { KernelJob } from "../recipe.js";
import { functionText, sha256 } from "./format.js";
import { functionPath, RESULTS_FOLDER, readFunction } from "./store.js";
import type { StoredFunction } from "./stored.js";

const shelves = (folder: string): string => join(folder, WORK_FOLDER, "stale");

export function shelve(folder: string, stored: StoredFunction): void {
  const targets = new Set(
    stored.results.map(({ instructionSet, kernel }) => canonical([instructionSet, kernel.frame])),
  );
  const shelf = join(shelves(folder), sha256(canonical([stored.contract, [...targets]])).slice(0, 12));
  prepareWorkFolder(folder);
  prepareFolder(join(shelf, RESULTS_FOLDER));
  writeFileAtomic.sync(join(shelf, functionPath(stored.symbol)), functionText(stored));
}

/** What waits for this function under its present contract. A damaged file counts as none. */
export function shelved(folder: string, { symbol, contract }: KernelJob): StoredFunction[] {
  return ((existsSync(shelves(folder)) && namesIn(shelves(folder))) || []).flatMap((shelf) => {
    try {
      const stored = readFunction(join(shelves(folder), shelf), symbol);
      return stored && canonical(stored.contract) === canonical(contract) ? stored : [];
    } catch (error) {
      if (isFailure(error)) return [];
      throw error;
    }
  });
}
