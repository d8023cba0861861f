/** What the project sets out to reach in speed, and whether a run reached it. */

import { benchField, benchFields, operations } from "./fields.js";
import { fastest, meanRatio, type Result, titleOf } from "./results.js";

export interface Target {
  readonly target: string;
  readonly measured: string;
  /** "met so far" where some of the functions that it is about were not raced, or lacked a peer. */
  readonly verdict: "met" | "met so far" | "missed" | "not measured";
}

export const isMain = ({ field }: Result): boolean => benchField(field).like === undefined;

const allRows = benchFields.flatMap((field) => operations.map((op) => ({ field, op })));

/** CryptOpt has published no files for the scalar fields, SM2, BLS12-381, or secp256k1 on full words. */
const CRYPTOPT_ROWS = allRows.filter(({ field }) => field.fiat && !field.like && !/-scalar$/.test(field.name)).length;

type Ratio = (result: Result) => number | undefined;

/** A race without one of its built-in peers may have lacked the best of them. */
function isComplete({ field, absent, standings }: Result): boolean {
  const { fiat, handWritten } = benchField(field);
  const hasCompiled = !fiat || standings.some(({ kind }) => kind === "compiler");
  return hasCompiled && !absent.some(({ name }) => handWritten.some(({ by }) => name.startsWith(by)));
}

function verdictOn(met: boolean, results: readonly Result[], expected: number): Target["verdict"] {
  return !met ? "missed" : results.filter(isComplete).length < expected ? "met so far" : "met";
}

function inEvery(target: string, results: readonly Result[], expected: number, ratioOf: Ratio, least: number): Target {
  const rows = results
    .flatMap((result) => [ratioOf(result) ?? []].flat().map((ratio) => ({ result, ratio })))
    .sort((a, b) => a.ratio - b.ratio);
  if (rows.length === 0) return { target, measured: "", verdict: "not measured" };
  const text = ({ result, ratio }: (typeof rows)[number]) => `${ratio.toFixed(3)} (${titleOf(result)})`;
  const short = rows.filter(({ ratio }) => ratio < least);
  const measured = short.length > 0 ? short.map(text).join(", ") : `lowest of ${rows.length}: ${text(rows[0])}`;
  const raced = rows.map(({ result }) => result);
  return { target, measured, verdict: verdictOn(short.length === 0, raced, expected) };
}

export function speedTargets(results: readonly Result[]): Target[] {
  const main = results.filter(isMain);
  const others = results.filter((result) => !isMain(result));
  const open = main.filter(({ field, op }) => benchField(field).unspecialised?.includes(op));
  const mainRows = allRows.filter(({ field }) => !field.like).length;
  const otherRows = allRows.length - mainRows;
  const openRows = allRows.filter(({ field, op }) => field.unspecialised?.includes(op)).length;
  const best: Ratio = (result) => fastest(result, "Best peer")?.ratio;
  const cryptOpt: Ratio = (result) => fastest(result, "CryptOpt")?.ratio;

  const mean = meanRatio(main, "Best peer");
  const onAverage = (least: number): Target => ({
    target: `Geometric mean: ${least} times the best peer`,
    measured: mean === undefined ? "" : `${mean.toFixed(3)} over ${main.filter(best).length} functions`,
    verdict: mean === undefined ? "not measured" : verdictOn(mean >= least, main, mainRows),
  });
  return [
    inEvery("Each function: as fast as CryptOpt's best file", main, CRYPTOPT_ROWS, cryptOpt, 1),
    inEvery("Each function: within 5% of the best peer", main, mainRows, best, 1 / 1.05),
    onAverage(1.05),
    onAverage(1.15),
    inEvery("Where no peer has specialised: 1.15 times the best peer", open, openRows, best, 1.15),
    inEvery("Other primes: as fast as the best peer", others, otherRows, best, 1),
    inEvery(
      "Other primes: within 5% of the nearest main field",
      others,
      otherRows,
      ({ like }) => like?.ratio,
      1 / 1.05,
    ),
  ];
}
