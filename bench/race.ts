/** One race: our function and its peers are built, compared with exact arithmetic, and timed side by side. */

import type { Argument } from "../ir/program.js";
import { type Clock, type Cycles, raceKernels } from "../optimizer/index.js";
import { isFailure, notCertified, reasonOf } from "../system/failure.js";
import { disagreement, layoutOf } from "./agreement.js";
import type { Row } from "./fields.js";
import { ENTRY } from "./libraries.js";
import type { StartingPoint } from "./ours.js";
import type { Peer, PeerKind, PeerLabel } from "./peers.js";
import { ToolError } from "./tools.js";

export interface Timed extends Cycles {
  /** The geometric mean of latency and throughput. */
  readonly score: number;
  /** This score over ours: above 1 where we are faster. */
  readonly ratio: number;
}

export interface Standing extends Timed, Omit<PeerLabel, "kind"> {
  readonly kind: PeerKind | "ours";
  /** One of many files, which lost a heat. Its figures are from there. */
  readonly eliminated?: true;
}

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Race {
  /** Ours, then the peers from the fastest down, then those that were eliminated. */
  readonly standings: readonly Standing[];
  /** Our code before the search. */
  readonly start: Timed;
  /** Our code for the main field that this one is like. */
  readonly like?: Timed & { readonly field: string };
  /** The peers that could not be built, or that gave a wrong result. */
  readonly absent: readonly Absence[];
  readonly clock: Clock;
  readonly quiet: boolean;
}

/** Shared objects. */
export interface Team {
  readonly result: string;
  readonly start: StartingPoint;
  readonly like?: { readonly field: string; readonly library: string };
}

const FINAL_SECONDS_EACH = 0.06;
const HEAT_SECONDS_EACH = 0.008;
const FILES_IN_FINAL = 3;
/** The harness times at most this many functions side by side, and one of them is ours. */
const HEAT_SIZE = 31;
const ATTEMPTS = 3;

/**
 * Ratios are to the first function. A probe that learns during a busy spell takes it for quiet, so the race is run
 * several times, each with a new probe, and the one in which the functions together ran fastest counts.
 */
export function timeSideBySide(signature: readonly Argument[], libraries: readonly string[], secondsEach: number) {
  const symbols = libraries.map((library) => ({ library, symbol: ENTRY }));
  const attempts = Array.from({ length: ATTEMPTS }, () => {
    const seconds = (secondsEach * symbols.length) / ATTEMPTS;
    const { cycles, scores, clock, quiet } = raceKernels(symbols, {
      arguments: signature,
      objective: "balanced",
      seconds,
    });
    const timed = cycles.map((each, i): Timed => ({ ...each, score: scores[i], ratio: scores[i] / scores[0] }));
    return { timed, clock, quiet, total: scores.reduce((sum, each) => sum + Math.log(each), 0) };
  });
  return attempts.reduce((best, attempt) => (attempt.total < best.total ? attempt : best));
}

/** Of two races of one row, the one in which the contestants that always reach the final ran fastest together. */
export function lessDisturbed<R extends Pick<Race, "standings">>(first: R, second: R): R {
  const total = ({ standings }: R) =>
    standings.reduce((sum, { kind, score }) => sum + (kind === "folder" ? 0 : Math.log(score)), 0);
  return total(second) < total(first) ? second : first;
}

interface Entrant {
  readonly label: PeerLabel;
  readonly library: string;
}

/** The peer's library, or why it does not take part. */
async function admit({ build, plainWords, ...label }: Peer, { op, field }: Row): Promise<Entrant | Absence> {
  try {
    const library = await build();
    const reason = disagreement(library, op, field, layoutOf(field, plainWords));
    return reason === undefined ? { label, library } : { name: label.name, reason };
  } catch (error) {
    if (error instanceof ToolError || isFailure(error, "usage", "rejected", "damaged"))
      return { name: label.name, reason: reasonOf(error) };
    throw error;
  }
}

/** The best of many noisy figures flatters its owner, so heats only choose who is timed again in the final. */
function heats(files: readonly Entrant[], team: Team): { finalists: readonly Entrant[]; eliminated: Standing[] } {
  if (files.length <= FILES_IN_FINAL) return { finalists: files, eliminated: [] };
  const ranked = Array.from({ length: Math.ceil(files.length / HEAT_SIZE) })
    .flatMap((_, heat) => {
      const group = files.slice(heat * HEAT_SIZE, (heat + 1) * HEAT_SIZE);
      const libraries = [team.result, ...group.map(({ library }) => library)];
      const { timed } = timeSideBySide(team.start.arguments, libraries, HEAT_SECONDS_EACH);
      return group.map((entrant, i) => ({ entrant, timed: timed[i + 1] }));
    })
    .sort((a, b) => a.timed.ratio - b.timed.ratio);
  const bestOfCryptOpt = ranked.find(({ entrant }) => entrant.label.from === "CryptOpt");
  const through = ranked.filter((each, i) => i < FILES_IN_FINAL || each === bestOfCryptOpt);
  return {
    finalists: through.map(({ entrant }) => entrant),
    eliminated: ranked
      .filter((each) => !through.includes(each))
      .map(({ entrant, timed }) => ({ ...entrant.label, ...timed, eliminated: true })),
  };
}

export async function race(row: Row, team: Team, peers: readonly Peer[]): Promise<Race> {
  for (const library of [team.result, team.start.library]) {
    const fault = disagreement(library, row.op, row.field, layoutOf(row.field));
    if (fault !== undefined) throw notCertified(`${row.symbol} gives a ${fault}`);
  }
  const outcomes: (Entrant | Absence)[] = [];
  for (const peer of peers) outcomes.push(await admit(peer, row));
  const admitted = outcomes.filter((outcome) => "library" in outcome);
  const isFile = ({ label }: Entrant) => label.kind === "folder";
  const { finalists, eliminated } = heats(admitted.filter(isFile), team);

  const entrants = [...admitted.filter((entrant) => !isFile(entrant)), ...finalists];
  const own = [team.result, team.start.library, ...(team.like ? [team.like.library] : [])];
  const libraries = [...own, ...entrants.map(({ library }) => library)];
  const { timed, clock, quiet } = timeSideBySide(team.start.arguments, libraries, FINAL_SECONDS_EACH);
  const others = entrants.map(({ label }, i): Standing => ({ ...label, ...timed[own.length + i] }));
  others.sort((a, b) => a.score - b.score);
  return {
    standings: [{ name: "Fieldsmith", kind: "ours", ...timed[0] }, ...others, ...eliminated],
    start: timed[1],
    like: team.like && { field: team.like.field, ...timed[2] },
    absent: outcomes.filter((outcome) => "reason" in outcome),
    clock,
    quiet,
  };
}
