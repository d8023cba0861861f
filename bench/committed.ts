/** The functions that a project keeps, such as ours: for each row, the code that this CPU would run. */

import { join } from "node:path";
import { quoted, UsageError } from "../cli/errors.js";
import { fieldContract } from "../cli/fields.js";
import { resultFor } from "../cli/project/choice.js";
import { hostMicroarchitecture } from "../cli/project/host.js";
import { canonical } from "../cli/project/project.js";
import { functionPath, readStore } from "../cli/project/store.js";
import type { Row } from "./fields.js";
import { type Entry, kernelSource } from "./ours.js";

/** A function is found by its contract, whatever the manifest calls it. */
export function committedEntries(folder: string): (row: Row) => Entry | undefined {
  const functions = [...readStore(folder).values()];
  const cpu = hostMicroarchitecture();
  return (row) => {
    const wanted = canonical(fieldContract(row.field, row.op));
    for (const stored of functions.filter(({ contract }) => canonical(contract) === wanted)) {
      const result = resultFor(stored, "adx", cpu);
      if (result?.kernel.frame.convention !== "sysv") continue;
      return {
        origin: join(folder, functionPath(stored.symbol)),
        content: kernelSource(row, result.kernel),
        hint: result.program,
        variant: result.variant,
        timing: result.search ?? null,
      };
    }
    return undefined;
  };
}

export function missingFrom(folder: string, { bench, op }: Row): UsageError {
  const advice = "add it to the manifest and run fieldsmith retune, or choose other --fields";
  return new UsageError(`${quoted(folder)} has no ADX code for ${bench.name} ${op}; ${advice}`);
}
