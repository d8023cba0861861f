/** The checker's E-graph on its own, and inputs on which to compare programs concretely. */

import fc from "fast-check";
import { z } from "zod";
import type { Interval, Program } from "../../ir/program.js";
import { probeAll } from "../checker/probe.js";

export async function equivalentAll(bounds: readonly Interval[], reference: Program, programs: readonly Program[]) {
  const requests = programs.map((program) => ({ request: "equivalent", bounds, reference, program }));
  const replies = await probeAll(requests, z.object({ equivalent: z.boolean() }));
  return replies.map((reply) => reply.equivalent);
}

export async function equivalent(bounds: readonly Interval[], reference: Program, program: Program) {
  return (await equivalentAll(bounds, reference, [program]))[0];
}

export function inputsWithin(bounds: readonly Interval[]): fc.Arbitrary<bigint[]> {
  return fc.tuple(...bounds.map(([min, max]) => fc.oneof(fc.constantFrom(min, max), fc.bigInt({ min, max }))));
}
