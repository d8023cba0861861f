/** How general code is rated: half by the core at hand, and half by the models of the others, in equal parts. */

import { type Cycles, type Objective, score } from "../request.js";
import { MODELLED_CORES, type Modelled } from "./mca.js";

/** The geometric mean over the modelled cores. */
export function modelledScore(modelled: Modelled, objective: Objective): number {
  const product = MODELLED_CORES.reduce((total, core) => total * score(modelled[core], objective), 1);
  return product ** (1 / MODELLED_CORES.length);
}

export function mixedScore(measured: Cycles, modelled: Modelled, objective: Objective): number {
  return Math.sqrt(score(measured, objective) * modelledScore(modelled, objective));
}
