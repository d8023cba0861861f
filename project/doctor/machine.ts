/** The processor, and how well code can be timed on it. */

import type { Synthesis } from "../../fields/contracts.js";
import { FEATURES } from "../../ir/features.js";
import { usableCores } from "../../optimizer/cpu.js";
import { hostCpu, raceKernels, tune } from "../../optimizer/index.js";
import { headerFrame } from "../recipe.js";

const RACE_SECONDS = 0.5;

export function processor() {
  const cpu = hostCpu();
  const features = Object.fromEntries(FEATURES.map((feature) => [feature, cpu.features.includes(feature)]));
  return { ...cpu, features, cores: usableCores() };
}

/** Races a function against a copy of itself, as `retune` races a challenger against the code that it has. */
export async function timing({ arguments: signature, variants }: Synthesis) {
  const target = { instructionSet: "baseline", frame: headerFrame() } as const;
  const problem = { arguments: signature, objective: "balanced" } as const;
  const { champions } = await tune({ ...problem, ...target, variants, inPlace: true, budget: { seconds: 0 }, seed: 0 });
  const kernel = champions[0].render(target.frame);
  const { clock, quiet, noise, scores } = raceKernels([kernel, kernel], { ...problem, seconds: RACE_SECONDS });
  return { clock, quiet, noise, copiesDiffer: Math.max(...scores) / Math.min(...scores) - 1 };
}
