/** Turns word programs into fast x86-64 code. Nothing here is trusted: only the checker says "certified". */

import { Generator } from "./codegen/generator.js";
import type { Tuned, TuneRequest } from "./request.js";
import { startingPoints } from "./search/starts.js";

export { type Cpu, hostCpu } from "./cpu.js";
export * from "./request.js";

export async function tune(request: TuneRequest): Promise<Tuned> {
  const [{ variant, graph, candidate }] = startingPoints(request);
  const render: Tuned["champions"][0]["render"] = (frame) =>
    new Generator(graph, { ...request, frame }).kernel(candidate);
  return { champions: [{ variant, render }], evaluations: 0, accepted: 0, aborted: false };
}
