/** Turns word programs into fast x86-64 code. Nothing here is trusted: only the checker says "certified". */

import { type Tuned, TuneError, type TuneRequest } from "./request.js";

export { type Cpu, hostCpu } from "./cpu.js";
export * from "./request.js";

export async function tune(_request: TuneRequest): Promise<Tuned> {
  throw new TuneError("The code generator is not written yet.");
}
