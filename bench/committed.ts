/** The functions that a project keeps, such as ours: for each row, the code that this CPU would run. */

import { join } from "node:path";
import { fieldContract } from "../fields/contracts.js";
import { canonical } from "../ir/json.js";
import { hostMicroarchitecture } from "../optimizer/host.js";
import { resultFor } from "../project/store/choice.js";
import { functionPath, readStore } from "../project/store/store.js";
import type { StoredResult } from "../project/store/stored.js";
import { badInput, type Failure, quoted } from "../system/failure.js";
import type { Row } from "./fields.js";
import type { Entry } from "./ours.js";

const balancedSeconds = ({ search }: StoredResult): number => (search?.objective === "balanced" ? search.seconds : 0);

/**
 * A function is found by its contract, whatever the manifest calls it. Of several, such as a library's and a
 * primitive's, it is the one with the longest search for the benchmark's own score.
 */
export function committedEntries(folder: string): (row: Row) => Entry | undefined {
  const functions = [...readStore(folder).values()];
  const cpu = hostMicroarchitecture();
  return (row) => {
    const wanted = canonical(fieldContract(row.field, row.op));
    const [best] = functions
      .filter(({ contract }) => canonical(contract) === wanted)
      .flatMap((stored) => {
        const result = resultFor(stored, "adx", cpu);
        return result?.kernel.frame.convention === "sysv" ? { stored, result } : [];
      })
      .sort((a, b) => balancedSeconds(b.result) - balancedSeconds(a.result));
    return best && { origin: join(folder, functionPath(best.stored.symbol)), stored: best.stored };
  };
}

export function missingFrom(folder: string, { bench, op }: Row): Failure {
  const advice = "add it to the manifest and run fieldsmith retune, or choose other --fields";
  return badInput(`${quoted(folder)} has no ADX code for ${bench.name} ${op}; ${advice}`);
}
