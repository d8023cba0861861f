/** One race: our function and its peers are built, compared with exact arithmetic, and timed side by side. */

import { NotCertifiedError, reasonOf, UsageError } from "../cli/errors.js";
import type { FieldInfo } from "../cli/fields.js";
import { type Clock, type Cycles, score, timeSymbols } from "../optimizer/index.js";
import { disagreement, layoutOf } from "./agreement.js";
import type { Operation } from "./fields.js";
import { ENTRY } from "./libraries.js";
import type { Ours } from "./ours.js";
import type { Peer, PeerKind } from "./peers.js";
import { ToolError } from "./tools.js";

export interface Standing extends Cycles {
  readonly name: string;
  readonly kind: PeerKind | "ours";
  /** The geometric mean of latency and throughput. */
  readonly score: number;
  /** This score over ours: above 1 where we are faster. */
  readonly ratio: number;
}

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Race {
  /** Ours, then the peers from the fastest down. */
  readonly standings: readonly Standing[];
  /** The peers that could not be built, or that gave a wrong result. */
  readonly absent: readonly Absence[];
  readonly clock: Clock;
  readonly quiet: boolean;
}

const SECONDS_EACH = 0.15;

/** The peer's library, or why it does not take part. */
async function admit(peer: Peer, op: Operation, field: FieldInfo): Promise<{ library: string } | Absence> {
  try {
    const library = await peer.build();
    const reason = disagreement(library, op, field, layoutOf(field, peer.plainWords));
    return reason === undefined ? { library } : { name: peer.name, reason };
  } catch (error) {
    if (error instanceof ToolError || error instanceof UsageError) return { name: peer.name, reason: reasonOf(error) };
    throw error;
  }
}

export async function race(ours: Ours, peers: readonly Peer[], op: Operation, field: FieldInfo): Promise<Race> {
  const fault = disagreement(ours.library, op, field, layoutOf(field));
  if (fault !== undefined) throw new NotCertifiedError(`${ours.symbol} gives a ${fault}`);

  const entrants: (Pick<Standing, "name" | "kind"> & { library: string })[] = [
    { name: "Fieldsmith", kind: "ours", library: ours.library },
  ];
  const absent: Absence[] = [];
  for (const peer of peers) {
    const outcome = await admit(peer, op, field);
    if ("library" in outcome) entrants.push({ name: peer.name, kind: peer.kind, ...outcome });
    else absent.push(outcome);
  }

  const symbols = entrants.map(({ library }) => ({ library, symbol: ENTRY }));
  const { cycles, clock, quiet } = timeSymbols(ours.arguments, symbols, SECONDS_EACH * entrants.length);
  const [first, ...others] = entrants.map(({ name, kind }, i): Standing => {
    const own = score(cycles[i], "balanced");
    return { name, kind, ...cycles[i], score: own, ratio: own / score(cycles[0], "balanced") };
  });
  return { standings: [first, ...others.sort((a, b) => a.score - b.score)], absent, clock, quiet };
}
