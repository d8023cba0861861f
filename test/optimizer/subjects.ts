/** Problems for the optimizer's tests, and mutants of their starting points. */

import type { Argument, Interval, Program, Statement } from "../../ir/program.js";
import { cloneCandidate } from "../../optimizer/candidate.js";
import type { Random } from "../../optimizer/random.js";
import type { TuneRequest } from "../../optimizer/request.js";
import type { Start } from "../../optimizer/search/space.js";
import { type Example, FRAMES } from "./random-programs.js";

export function requestFor(
  { arguments: signature, program }: Example,
  changes: Partial<TuneRequest> = {},
): TuneRequest {
  return {
    arguments: signature,
    variants: [{ name: "only", program, live: program }],
    inPlace: true,
    instructionSet: "adx",
    frame: FRAMES[0],
    budget: { evaluations: 0 },
    seed: 1,
    objective: "balanced",
    ...changes,
  };
}

/** A random walk from a starting point, which keeps every mutation however bad. */
export function* walk(start: Start, random: Random, stops: number, stride = 10): Generator<Start> {
  const candidate = cloneCandidate(start.candidate);
  for (let stop = 0; stop < stops; stop++) {
    yield { ...start, candidate: cloneCandidate(candidate) };
    for (let i = 0; i < stride; i++) start.space.mutate(candidate, random);
  }
}

export function words(name: string, passed: Argument["passed"], length: number): Argument {
  const bounds = Array.from({ length }, (): Interval => [0n, 2n ** 64n - 1n]);
  return { name, passed, elementBytes: 8, public: false, bounds };
}

/** The full product of two numbers, row by row: all its multiplications, then one carry chain after the other. */
export function wideProduct(limbs: number): Example {
  const inputs = Array.from({ length: 2 * limbs }, (_, i) => i);
  const body: Statement[] = [];
  let next = inputs.length;
  const total: Program["outputs"][number][] = inputs.map(() => 0n);
  for (let row = 0; row < limbs; row++) {
    const halves = inputs.slice(0, limbs).map((a) => {
      body.push({ op: "mulwide", bits: 64, dst: [next, next + 1], args: [a, limbs + row] });
      next += 2;
      return [next - 2, next - 1];
    });
    for (const half of [0, 1]) {
      let carry: number | bigint = 0n;
      for (let i = 0; i + half <= limbs; i++) {
        const place = row + i + half;
        body.push({
          op: "addcarry",
          bits: 64,
          dst: [next, next + 1],
          args: [carry, total[place], halves[i]?.[half] ?? 0n],
        });
        [total[place], carry] = [next++, next++];
      }
    }
  }
  const signature = [words("out", "out", 2 * limbs), words("a", "in", limbs), words("b", "in", limbs)];
  return { arguments: signature, program: { inputs, body, outputs: total } };
}
