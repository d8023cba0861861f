/**
 * A search for this core and then, from what that found, a shorter one for a mix of cores. The second gives the general
 * code, which runs wherever nothing was tuned.
 */

import { type Progress, scaled, type TuneRequest } from "../request.js";
import type { Stopwatch } from "../timing/stopwatch.js";
import { type Entrant, type Extras, type Findings, search } from "./search.js";
import type { Start } from "./space.js";

const OWN_SHARE = 0.75;

export async function searchBoth(
  request: TuneRequest,
  starts: readonly Start[],
  stopwatch: Stopwatch,
  extras: Extras = {},
): Promise<Findings & { readonly generalists?: readonly Entrant[] }> {
  if (!request.general || starts[0].space.simulate === undefined) return search(request, starts, stopwatch, extras);
  const { budget, onProgress, signal } = request;
  const reportOwn = (progress: Progress) => onProgress?.({ ...progress, fraction: OWN_SHARE * progress.fraction });
  const own = await search(
    { ...request, budget: scaled(budget, OWN_SHARE), onProgress: reportOwn },
    starts,
    stopwatch,
    extras,
  );
  if (signal?.aborted) return own;

  const [{ space, cycles: best }] = own.champions;
  const report = ({ fraction, evaluations }: Progress) =>
    onProgress?.({
      phase: "general",
      fraction: OWN_SHARE + (1 - OWN_SHARE) * fraction,
      evaluations: own.tally.evaluations + evaluations,
      variant: space.variant.name,
      start: own.timing.start,
      best,
    });
  const rest = { ...request, budget: scaled(budget, 1 - OWN_SHARE), onProgress: report, onCheckpoint: undefined };
  const mixed = await search(rest, [own.champions[0], ...own.runnersUp], stopwatch, { ...extras, mixed: true });
  const total = (key: keyof Findings["tally"]) => own.tally[key] + mixed.tally[key];
  return {
    ...own,
    generalists: mixed.champions,
    timing: { ...own.timing, seconds: own.timing.seconds + mixed.timing.seconds },
    tally: { evaluations: total("evaluations"), accepted: total("accepted"), faults: total("faults") },
  };
}
