/** From the rows that were asked for to their results, wherever our own code comes from. */

import { note } from "../cli/output.js";
import { committedEntries, missingFrom } from "./committed.js";
import { benchField, contractSummary, type Row, rowOf } from "./fields.js";
import { certified, type Entry, startingPoint } from "./ours.js";
import { type PeerFolders, peersOf } from "./peers.js";
import { race } from "./race.js";
import type { Result } from "./results.js";
import { tunedEntry, tuneInto } from "./tuned.js";

export interface Supply {
  entry(row: Row): Promise<Entry & { readonly peakMemoryBytes?: number }>;
  /** Code that is there already, for a row that may not have been asked for. */
  ready?(row: Row): Entry | undefined;
}

export function fromProject(folder: string): Supply {
  const ready = committedEntries(folder);
  return { ready, entry: async (row) => ready(row) ?? Promise.reject(missingFrom(folder, row)) };
}

export function fromTunedFiles(folder: string): Supply {
  return { entry: (row) => tunedEntry(folder, row) };
}

export function fromSearch(folder: string, search: readonly string[]): Supply {
  return {
    async entry(row) {
      const peakMemoryBytes = await tuneInto(folder, row, search);
      return { ...(await tunedEntry(folder, row)), peakMemoryBytes };
    },
  };
}

async function nearestMainField({ bench: { like }, op }: Row, supply: Supply) {
  if (like === undefined) return undefined;
  const row = await rowOf(benchField(like), op);
  const entry = supply.ready?.(row);
  return entry && { field: like, library: (await certified(row, entry)).library };
}

export async function measure(row: Row, supply: Supply, folders: PeerFolders): Promise<Result> {
  const entry = await supply.entry(row);
  note(`Racing ${row.bench.name} ${row.op}`);
  const { library, variant, timing, multiplies, contractText, certifySeconds } = await certified(row, entry);
  const team = { result: library, start: await startingPoint(row), like: await nearestMainField(row, supply) };
  return {
    ...{ field: row.bench.name, op: row.op, contract: contractSummary(row.field), contractText, variant, multiplies },
    searchSeconds: timing?.seconds ?? null,
    candidatesPerSecond: timing?.evaluations ? timing.evaluations / timing.seconds : null,
    peakMemoryBytes: entry.peakMemoryBytes ?? null,
    proofSeconds: team.start.synthesisSeconds + certifySeconds,
    ...(await race(row, team, peersOf(row, folders))),
  };
}
