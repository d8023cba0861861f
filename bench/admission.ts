/** Which peers reach a row's race: those that can be built and that agree, and of many files the fastest. */

import { isFailure, reasonOf } from "../system/failure.js";
import { disagreement } from "./agreement.js";
import { outOfPlaceCallers } from "./callers/loops.js";
import { layoutOf, plainLayout } from "./callers/operands.js";
import type { Row } from "./fields.js";
import type { Peer, PeerLabel } from "./peers/peer.js";
import { type Entrant, timeSideBySide } from "./race.js";
import type { Absence, Standing } from "./results.js";
import { settingOf } from "./starts.js";
import { ToolError } from "./tools.js";

export interface Admitted extends Entrant {
  readonly label: PeerLabel;
}

export interface Admission {
  readonly finalists: readonly Admitted[];
  readonly eliminated: readonly Standing[];
  readonly absent: readonly Absence[];
}

const HEAT_SECONDS_A_LOOP = 0.002;
const FILES_IN_FINAL = 3;
/** With ten loops each, these and ours are within what the runner takes. */
const HEAT_SIZE = 24;

async function admit({ build, representation, ...label }: Peer, { op, field }: Row): Promise<Admitted | Absence> {
  const layout = representation ? await plainLayout(field.modulus, representation.limbBits) : layoutOf(field);
  const setting = await settingOf(op, layout);
  try {
    const builds = await build(setting);
    const reason = disagreement(builds, op, layout);
    if (reason === undefined) return { label, layout, builds };
    if (label.kind !== "folder") return { name: label.name, reason };
    // Some of CryptOpt's files write their output before they have read all their input.
    const apart = builds.map((each) => ({ ...each, callers: outOfPlaceCallers }));
    if (disagreement(apart, op, layout) !== undefined) return { name: label.name, reason };
    return { label: { ...label, differs: "is not safe in place" }, layout, builds: apart };
  } catch (error) {
    if (error instanceof ToolError || isFailure(error, "usage", "rejected", "damaged"))
      return { name: label.name, reason: reasonOf(error) };
    throw error;
  }
}

/** The best of many noisy figures flatters its owner, so heats only choose who is timed again in the final. */
function heats(files: readonly Admitted[], ours: Entrant): Omit<Admission, "absent"> {
  if (files.length <= FILES_IN_FINAL) return { finalists: files, eliminated: [] };
  const ranked = Array.from({ length: Math.ceil(files.length / HEAT_SIZE) })
    .flatMap((_, heat) => {
      const group = files.slice(heat * HEAT_SIZE, (heat + 1) * HEAT_SIZE);
      const { timed } = timeSideBySide([ours, ...group], HEAT_SECONDS_A_LOOP);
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

export async function admission(row: Row, ours: Entrant, peers: readonly Peer[]): Promise<Admission> {
  const outcomes: (Admitted | Absence)[] = [];
  for (const peer of peers) outcomes.push(await admit(peer, row));
  const admitted = outcomes.filter((outcome) => "builds" in outcome);
  const isFile = ({ label }: Admitted) => label.kind === "folder";
  const { finalists, eliminated } = heats(admitted.filter(isFile), ours);
  return {
    finalists: [...admitted.filter((entrant) => !isFile(entrant)), ...finalists],
    eliminated,
    absent: outcomes.filter((outcome) => "reason" in outcome),
  };
}
