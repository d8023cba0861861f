/**
 * A candidate as JSON, from which a later search can go on. A state is untrusted: one that does not fit is set aside
 * with a reason, and one that fits can only give code for its program, which the checker still has to accept.
 */

import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { isLaneVariant } from "../ir/lanes.js";
import type { Variant } from "../ir/program.js";
import { prune } from "../ir/prune.js";
import { type Candidate, MOST_SAVED_REGISTERS } from "./candidate.js";
import type { Champion, Cycles, Earlier, SearchState } from "./request.js";
import type { Space, Start } from "./search/space.js";
import { type Problem, spaceOf } from "./search/starts.js";

const VERSION = 2;
/** Each node has a step to it from the node before, and its choices. Both are stored a byte plane at a time. */
const STEP_BYTES = 3;
const CHOICE_BYTES = 2;

const stateSchema = z.object({
  version: z.literal([1, VERSION]),
  variant: z.string().max(200),
  graph: z.string(),
  savedRegisters: z.int().min(0).max(MOST_SAVED_REGISTERS),
  schedule: z.base64(),
});

export function championOf(start: Start & { readonly cycles?: Cycles }): Champion {
  const { space, candidate, cycles } = start;
  return {
    variant: space.variant,
    render: (frame) => space.kernel(candidate, frame),
    state: stateOf(start),
    ...(cycles && { cycles }),
  };
}

function stateOf({ space, candidate }: Start): SearchState {
  const { order, choices, savedRegisters } = candidate;
  const steps = order.map((node, i) => node - (order[i - 1] ?? -1));
  const zigzag = steps.map((step) => (step << 1) ^ (step >> 31));
  const planes = (numbers: ArrayLike<number>, bytes: number) =>
    Array.from({ length: bytes }, (_, byte) => Uint8Array.from(numbers, (x) => x >> (8 * byte)));
  const packed = deflateRawSync(Buffer.concat([...planes(zigzag, STEP_BYTES), ...planes(choices, CHOICE_BYTES)]));
  const schedule = packed.toString("base64");
  return { version: VERSION, variant: space.variant.name, graph: space.fingerprint, savedRegisters, schedule };
}

function candidateOf({ schedule, savedRegisters }: SearchState, nodes: number): Candidate | undefined {
  const length = nodes * (STEP_BYTES + CHOICE_BYTES);
  let bytes: Buffer;
  try {
    bytes = inflateRawSync(Buffer.from(schedule, "base64"), { maxOutputLength: length + 1 });
  } catch {
    return undefined;
  }
  if (bytes.length !== length) return undefined;
  const read = (i: number, plane: number, planes: number): number =>
    planes === 0 ? 0 : bytes[plane * nodes + i] + 256 * read(i, plane + 1, planes - 1);
  const order = new Int32Array(nodes);
  const done = new Uint8Array(nodes);
  for (let i = 0; i < nodes; i++) {
    const zigzag = read(i, 0, STEP_BYTES);
    const node = (order[i - 1] ?? -1) + ((zigzag >> 1) ^ -(zigzag & 1));
    if (done[node] !== 0) return undefined;
    done[node] = 1;
    order[i] = node;
  }
  const choices = Uint16Array.from(order, (_, node) => read(node, STEP_BYTES, CHOICE_BYTES));
  return { order, choices, savedRegisters };
}

/** There a lane program has another fingerprint, for the same nodes and the same choices. */
function ofLanesInVersion1(state: SearchState, spaces: readonly Space[]): Start | undefined {
  const space = spaces.find(({ variant }) => isLaneVariant(variant) && variant.name === state.variant);
  const candidate = space && candidateOf(state, space.nodes);
  return candidate && space.isValid(candidate) ? { space, candidate, estimate: 0 } : undefined;
}

/** The start that a state describes, or why there is none. Today's variants are tried before its own program. */
export function resume({ state, program, hint }: Earlier, problem: Problem, starts: readonly Start[]): Start | string {
  const version = (state as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > VERSION) return `its version is ${version}, not ${VERSION}`;
  const { data, error } = stateSchema.safeParse(state);
  if (!data) return `it is malformed (${error.issues[0].path.join(".") || "state"}: ${error.issues[0].message})`;
  const spaces = [...new Set(starts.map(({ space }) => space))];
  const stored = program && { name: data.variant, program, ...(hint !== undefined && { hint }) };
  const same = spaces.find(({ fingerprint }) => fingerprint === data.graph);
  const migrated = same || data.version > 1 ? undefined : ofLanesInVersion1(data, spaces);
  if (migrated) return migrated;
  const space = same ?? (stored && ownSpace(stored, problem));
  if (space?.fingerprint !== data.graph)
    return "it was made for another program, or by another version of the optimizer";
  const candidate = candidateOf(data, space.nodes);
  return candidate && space.isValid(candidate) ? { space, candidate, estimate: 0 } : "its schedule is damaged";
}

function ownSpace(stored: Omit<Variant, "live">, problem: Problem): Space | undefined {
  try {
    return spaceOf({ ...stored, live: prune(stored.program) }, problem);
  } catch {
    // The program does not suit the arguments.
    return undefined;
  }
}
