/** From the rows that were asked for to their results, wherever our own code comes from. */

import { note } from "../cli/output.js";
import { hasModels } from "../optimizer/model/mca.js";
import { admission } from "./admission.js";
import { committedEntries, missingFrom } from "./committed.js";
import { benchField, contractSummary, type Row, rowOf } from "./fields.js";
import { modelled } from "./models.js";
import { certified, type Entry, ownEntrants } from "./ours.js";
import { type PeerFolders, peersOf } from "./peers/index.js";
import { bestPasses, type Entrant, type Pass } from "./race.js";
import type { Result, Standing } from "./results.js";
import { tunedEntry, tuneInto } from "./tuned.js";

const SECONDS_A_LOOP = 0.006;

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

async function nearestListedField({ bench: { like }, op }: Row, supply: Supply) {
  if (like === undefined) return undefined;
  const row = await rowOf(benchField(like), op);
  const entry = supply.ready?.(row);
  return entry && { field: like, entrant: (await certified(row, entry)).entrant };
}

/** A row that is built, certified, compared and modelled, and waits to be timed. */
interface Prepared {
  readonly entrants: readonly Entrant[];
  resultOf(pass: Pass): Result;
}

async function prepare(row: Row, supply: Supply, folders: PeerFolders): Promise<Prepared> {
  const entry = await supply.entry(row);
  note(`Building ${row.bench.name} ${row.op}`);
  const ours = await ownEntrants(row, entry);
  const like = await nearestListedField(row, supply);
  const { finalists, eliminated, absent } = await admission(row, ours.entrant, peersOf(row, folders));
  const entrants = [...new Set([ours.entrant, ours.general, ours.start, like?.entrant ?? [], ...finalists].flat())];
  const single = [ours.general, ...finalists.filter(({ label }) => !label.manyAtOnce)];
  const models = hasModels() ? modelled(single) : [];

  const { variant, search } = ours.result;
  const resultOf = ({ timed, clock, quiet }: Pass): Result => {
    const timedOf = (entrant: Entrant) => timed[entrants.indexOf(entrant)];
    const figuresOf = (entrant: Entrant) => ({ ...timedOf(entrant), modelled: models[single.indexOf(entrant)] });
    const peers = finalists.map((peer): Standing => ({ ...peer.label, ...figuresOf(peer) }));
    peers.sort((a, b) => a.ratio - b.ratio);
    return {
      ...{ field: row.bench.name, op: row.op, contract: contractSummary(row.field), contractText: ours.contractText },
      ...{ variant, multiplies: ours.multiplies, absent, clock, quiet },
      searchSeconds: search?.seconds ?? null,
      candidatesPerSecond: search?.evaluations ? search.evaluations / search.seconds : null,
      peakMemoryBytes: entry.peakMemoryBytes ?? null,
      proofSeconds: ours.synthesisSeconds + ours.certifySeconds,
      standings: [{ name: "Fieldsmith", kind: "ours", ...timedOf(ours.entrant) }, ...peers, ...eliminated],
      general: figuresOf(ours.general),
      start: timedOf(ours.start),
      like: like && { field: like.field, ...timedOf(like.entrant) },
    };
  };
  return { entrants, resultOf };
}

export async function measure(rows: readonly Row[], supply: Supply, folders: PeerFolders): Promise<Result[]> {
  const prepared: Prepared[] = [];
  for (const row of rows) prepared.push(await prepare(row, supply, folders));
  note("Racing");
  const groups = prepared.map(({ entrants }) => entrants);
  return bestPasses(groups, SECONDS_A_LOOP).map((pass, i) => prepared[i].resultOf(pass));
}
