/**
 * A candidate as JSON, from which a later search can go on. A state is untrusted: one that does not fit is set aside
 * with a reason, and one that fits can only give code for its program, which the checker still has to accept.
 */

import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import type { Operand, Program, Variant } from "../ir/program.js";
import { type Candidate, MOST_SAVED_REGISTERS } from "./candidate.js";
import { Generator } from "./codegen/generator.js";
import type { Graph } from "./graph.js";
import { lower } from "./lowering/lower.js";
import type { Champion, Cycles, Earlier, SearchState } from "./request.js";
import { possibleChoices } from "./search/choices.js";
import type { Problem, Start } from "./search/starts.js";

const VERSION = 1;
/** Each node has a step to it from the node before, and its choices. Both are stored a byte plane at a time. */
const STEP_BYTES = 3;
const CHOICE_BYTES = 2;

const stateSchema = z.object({
  version: z.literal(VERSION),
  variant: z.string().max(200),
  graph: z.string(),
  savedRegisters: z.int().min(0).max(MOST_SAVED_REGISTERS),
  schedule: z.base64(),
});

/** Equal for two graphs only if a candidate of one means the same in the other. */
function fingerprint({ kind, count, inputs, outputs, offsetOf, pointerOf, constants }: Graph): string {
  const hash = createHash("sha256").update(constants.join());
  for (const table of [kind, count, inputs, outputs, offsetOf, pointerOf]) hash.update(table);
  return hash.digest("hex").slice(0, 16);
}

export function championOf(start: Start & { readonly cycles?: Cycles }, problem: Problem): Champion {
  const { variant, graph, candidate, cycles } = start;
  return {
    variant,
    render: (frame) => new Generator(graph, { ...problem, frame }).kernel(candidate),
    state: stateOf(start),
    ...(cycles && { cycles }),
  };
}

function stateOf({ variant, graph, candidate }: Start): SearchState {
  const { order, choices, savedRegisters } = candidate;
  const steps = order.map((node, i) => node - (order[i - 1] ?? -1));
  const zigzag = steps.map((step) => (step << 1) ^ (step >> 31));
  const planes = (numbers: ArrayLike<number>, bytes: number) =>
    Array.from({ length: bytes }, (_, byte) => Uint8Array.from(numbers, (x) => x >> (8 * byte)));
  const packed = deflateRawSync(Buffer.concat([...planes(zigzag, STEP_BYTES), ...planes(choices, CHOICE_BYTES)]));
  const schedule = packed.toString("base64");
  return { version: VERSION, variant: variant.name, graph: fingerprint(graph), savedRegisters, schedule };
}

function candidateOf({ schedule, savedRegisters }: SearchState, graph: Graph, adx: boolean): Candidate | undefined {
  const { nodes } = graph;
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
    if (done[node] !== 0 || !graph.predecessors[node].every((other) => done[other])) return undefined;
    done[node] = 1;
    order[i] = node;
  }
  const choices = Uint16Array.from(order, (_, node) => read(node, STEP_BYTES, CHOICE_BYTES));
  return { order, choices: possibleChoices(graph, choices, adx), savedRegisters };
}

function withoutDeadStatements(program: Program): Program {
  const needed = new Set<Operand>(program.outputs);
  const body = [...program.body].reverse().filter(({ dst, args }) => {
    if (!dst.some((variable) => needed.has(variable))) return false;
    for (const variable of dst) needed.delete(variable);
    for (const argument of args) needed.add(argument);
    return true;
  });
  return { ...program, body: body.reverse() };
}

/** The start that a state describes, or why there is none. Today's variants are tried before its own program. */
export function resume({ state, program, hint }: Earlier, problem: Problem, starts: readonly Start[]): Start | string {
  const version = (state as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version !== VERSION) return `its version is ${version}, not ${VERSION}`;
  const { data, error } = stateSchema.safeParse(state);
  if (!data) return `it is malformed (${error.issues[0].path.join(".") || "state"}: ${error.issues[0].message})`;
  const graphs = [...new Map(starts.map((start) => [start.graph, start])).values()];
  const fits = ({ graph }: { graph: Graph }) => fingerprint(graph) === data.graph;
  const found =
    graphs.find(fits) ??
    (program && ownGraph({ name: data.variant, program, ...(hint !== undefined && { hint }) }, problem));
  if (!found || !fits(found)) return "it was made for another program, or by another version of the optimizer";
  const candidate = candidateOf(data, found.graph, problem.instructionSet !== "baseline");
  return candidate ? { ...found, candidate, estimate: 0 } : "its schedule is damaged";
}

function ownGraph(stored: Omit<Variant, "live">, problem: Problem) {
  const variant: Variant = { ...stored, live: withoutDeadStatements(stored.program) };
  try {
    const graph = lower(problem.arguments, variant.live);
    return { variant, graph, generator: new Generator(graph, problem) };
  } catch {
    // The program does not suit the arguments.
    return undefined;
  }
}
