/** What a race of one function yields, and the figures that follow from many. */

import { geometricMean } from "../project/report/findings.js";
import type { Operation } from "./fields.js";
import type { Race, Standing } from "./race.js";

export interface Result extends Race {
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
}

export const titleOf = ({ field, op }: Result): string => `${field} ${op}`;

/** The groups of peers that the summaries have a column for. */
export const groups = {
  "Best peer": () => true,
  "Hand-written": ({ kind }) => kind === "hand-written",
  CryptOpt: ({ from }) => from === "CryptOpt",
  C: ({ from }) => from === "C",
  Rust: ({ from }) => from === "Rust",
} satisfies Record<string, (peer: Standing) => boolean>;

export type Group = keyof typeof groups;
export const groupNames = Object.keys(groups) as Group[];

export function fastest({ standings }: Race, group: Group): Standing | undefined {
  return standings.slice(1).find(groups[group]);
}

export function meanRatio(results: readonly Result[], group: Group): number | undefined {
  return geometricMean(results.map((result) => fastest(result, group)?.ratio));
}
