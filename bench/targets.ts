/** What the project sets out to reach in speed, and whether a run reached it. */

import { MODELLED_CORES } from "../optimizer/model/mca.js";
import { benchFields, operations } from "./fields.js";
import {
  coreNames,
  type Group,
  hasManyAtOnce,
  leadOf,
  meanRatio,
  modelledLead,
  type Result,
  titleOf,
  unmodelledPeers,
} from "./results.js";

export interface Target {
  readonly target: string;
  readonly measured: string;
  /** "met so far" where some of the functions that it is about were not raced, or lacked a peer. */
  readonly verdict: "met" | "met so far" | "missed" | "not measured";
}

const ALL_ROWS = benchFields.length * operations.length;
const UNLISTED_ROWS = benchFields.filter(({ like }) => like).length * operations.length;

/** A row's figure, and what else a reader must know to find it. */
type Figure = (
  result: Result,
) => { readonly ratio: number; readonly where?: string; readonly lacksPeer?: boolean } | undefined;

/** A race without one of its peers may have lacked the best of them. */
function verdictOn(met: boolean, results: readonly Result[], expected: number): Target["verdict"] {
  return !met ? "missed" : results.filter(({ absent }) => absent.length === 0).length < expected ? "met so far" : "met";
}

function inEvery(
  target: string,
  results: readonly Result[],
  figureOf: Figure,
  least: number,
  expected = ALL_ROWS,
): Target {
  const rows = results
    .flatMap((result) => [figureOf(result) ?? []].flat().map((figure) => ({ result, ...figure })))
    .sort((a, b) => a.ratio - b.ratio);
  if (rows.length === 0) return { target, measured: "", verdict: "not measured" };
  const [{ result, ratio, where }] = rows;
  const lowest = `${ratio.toFixed(3)} (${titleOf(result)}${where ? `: ${where}` : ""})`;
  const short = rows.filter((row) => row.ratio < least).length;
  const measured =
    short > 0 ? `${short} of ${rows.length} fall short; lowest: ${lowest}` : `lowest of ${rows.length}: ${lowest}`;
  const raced = rows.filter(({ lacksPeer }) => !lacksPeer).map((row) => row.result);
  return { target, measured, verdict: verdictOn(short === 0, raced, expected) };
}

function onAverage(target: string, results: readonly Result[], group: Group, least: number): Target {
  const mean = meanRatio(results, group);
  if (mean === undefined) return { target, measured: "", verdict: "not measured" };
  const measured = `${mean.toFixed(3)} over ${results.filter((result) => leadOf(result, group)).length} functions`;
  return { target, measured, verdict: verdictOn(mean >= least, results, ALL_ROWS) };
}

/** The peers are closer to the limit on Zen 5, which has its own targets. */
export function speedTargets(results: readonly Result[], microarchitecture: string): Target[] {
  const isZen5 = microarchitecture === "zen5";
  const floor = isZen5 ? 1.05 : 1.1;
  const against = (all: Group, handWritten: Group, peers: string): Target[] => {
    const worstCaller: Figure = (result) => {
      const worst = leadOf(result, all)?.worst;
      return worst && { ratio: worst.ratio, where: worst.measure };
    };
    const general: Figure = (result) => leadOf(result, all, result.general);
    return [
      ...[1.35, 1.5].map((least) =>
        onAverage(`Geometric mean: ${least} times the best peer${peers}`, results, all, least),
      ),
      ...(isZen5 ? [onAverage(`On Zen 5: 1.25 times hand-written code${peers}`, results, handWritten, 1.25)] : []),
      inEvery(
        `Each function's worst caller: ${floor.toFixed(2)} times the best peer${peers}`,
        results,
        worstCaller,
        floor,
      ),
      inEvery(`The general code, measured: as fast as the best peer${peers}`, results, general, 1),
    ];
  };
  const single = " that does one product at a time";
  return [
    ...against("Best peer", "Hand-written", ""),
    ...(hasManyAtOnce(results) ? against("One at a time", "Hand-written, one at a time", single) : []),
    ...MODELLED_CORES.map((core) =>
      inEvery(
        `The general code, modelled on ${coreNames[core]}: as fast as the best peer`,
        results,
        (result) => {
          const lead = modelledLead(result, core);
          return lead && { ratio: lead.ratio, lacksPeer: unmodelledPeers(result).length > 0 };
        },
        1,
      ),
    ),
    inEvery(
      "Unlisted primes: within 5% of the nearest listed one",
      results,
      ({ like }) => like,
      1 / 1.05,
      UNLISTED_ROWS,
    ),
  ];
}
