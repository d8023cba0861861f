/** What a race of one function yields, and the figures that follow from it. */

import type { Clock } from "../optimizer/index.js";
import type { Modelled, ModelledCore } from "../optimizer/model/mca.js";
import { geometricMean } from "../project/report/findings.js";
import { type Loop, loops } from "./callers/loops.js";
import type { Operation } from "./fields.js";
import type { PeerKind, PeerLabel } from "./peers/peer.js";
import { quotient, type Timed } from "./race.js";

export interface Figures extends Timed {
  /** By llvm-mca, where it is installed. */
  readonly modelled?: Modelled;
}

export interface Standing extends Figures, Omit<PeerLabel, "kind"> {
  readonly kind: PeerKind | "ours";
  /** One of many files, which lost a heat. Its figures are from there. */
  readonly eliminated?: true;
}

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Result {
  readonly field: string;
  readonly op: Operation;
  /** In a few words, and as the checker states it. */
  readonly contract: string;
  readonly contractText: readonly string[];
  readonly variant: string;
  readonly multiplies: number;
  /** Null for a function that was not searched for. */
  readonly searchSeconds: number | null;
  readonly candidatesPerSecond: number | null;
  /** Null for a ready result. */
  readonly peakMemoryBytes: number | null;
  readonly proofSeconds: number;
  /** Ours, then the peers from the fastest down, then those that were eliminated. */
  readonly standings: readonly Standing[];
  /** Our code for a CPU that has no results of its own. */
  readonly general: Figures;
  /** Our code before the search. */
  readonly start: Timed;
  /** For an unlisted prime, our code for the listed one that it is like. */
  readonly like?: Timed & { readonly field: string };
  /** The peers that could not be built, or that gave a wrong result. */
  readonly absent: readonly Absence[];
  readonly clock: Clock;
  readonly quiet: boolean;
}

export const titleOf = ({ field, op }: Result): string => `${field} ${op}`;

/** The groups of peers that the summaries have a column for. */
export const groups = {
  "Best peer": () => true,
  "One at a time": ({ manyAtOnce }) => !manyAtOnce,
  "Hand-written": ({ kind }) => kind === "hand-written",
  "Hand-written, one at a time": ({ kind, manyAtOnce }) => kind === "hand-written" && !manyAtOnce,
  CryptOpt: ({ from }) => from === "CryptOpt",
  C: ({ from }) => from === "C",
  Rust: ({ from }) => from === "Rust",
} satisfies Record<string, (peer: Standing) => boolean>;

export type Group = keyof typeof groups;
export const groupNames = Object.keys(groups) as Group[];

/** The cycles of the best peer in one measure, over ours. */
export interface Margin<Measure> {
  readonly measure: Measure;
  readonly peer: Standing;
  readonly ratio: number;
}

export interface Lead<Measure = Loop> {
  readonly margins: readonly Margin<Measure>[];
  /** Their geometric mean. */
  readonly ratio: number;
  readonly worst: Margin<Measure>;
}

const least = <T extends { readonly ratio: number }>(items: readonly T[]): T =>
  items.reduce((best, item) => (item.ratio < best.ratio ? item : best));

/** Each measure has its own best peer. Undefined without a peer that has one of them. */
function leadIn<Measure>(
  measures: readonly Measure[],
  cyclesOf: (figures: Figures, measure: Measure) => number | undefined,
  ours: Figures,
  peers: readonly Standing[],
): Lead<Measure> | undefined {
  const margins = measures.flatMap((measure) => {
    const all = peers.flatMap((peer) => {
      const ratio = quotient(cyclesOf(peer, measure), cyclesOf(ours, measure));
      return ratio === undefined ? [] : { measure, peer, ratio };
    });
    return all.length === 0 ? [] : least(all);
  });
  const ratio = geometricMean(margins.map((margin) => margin.ratio));
  return ratio === undefined ? undefined : { margins, ratio, worst: least(margins) };
}

const peersIn = ({ standings }: Result, group: Group): Standing[] =>
  standings.slice(1).filter((peer) => !peer.eliminated && groups[group](peer));

/** Of this CPU's code, unless other figures are given. */
export function leadOf(result: Result, group: Group, ours: Figures = result.standings[0]): Lead | undefined {
  return leadIn(loops, ({ cycles }, loop) => cycles[loop], ours, peersIn(result, group));
}

/** Of the general code, over the peers that do one product at a time. */
export function modelledLead(result: Result, core: ModelledCore) {
  const measures = ["latency", "throughput"] as const;
  const peers = peersIn(result, "One at a time");
  return leadIn(measures, ({ modelled }, measure) => modelled?.[core][measure], result.general, peers);
}

export function meanRatio(results: readonly Result[], group: Group): number | undefined {
  return geometricMean(results.map((result) => leadOf(result, group)?.ratio));
}

/** The peers that llvm-mca was asked about in vain. */
export const unmodelledPeers = (result: Result): Standing[] =>
  result.general.modelled ? peersIn(result, "One at a time").filter(({ modelled }) => !modelled) : [];

/** Whether the figures against peers that do one product at a time can differ from the others. */
export const hasManyAtOnce = (results: readonly Result[]): boolean =>
  results.some(({ standings }) => standings.some(({ manyAtOnce }) => manyAtOnce));

export const coreNames: Readonly<Record<ModelledCore, string>> = {
  skylake: "Skylake",
  goldencove: "Golden Cove",
  zen4: "Zen 4",
};
