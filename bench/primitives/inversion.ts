/** The race of a field's inversion against s2n-bignum's for that prime. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import { against, type Contest, OURS, sharedFile, sharedLibrary } from "./contest.js";
import { s2nBignum } from "./peers.js";

const SOURCE = sharedFile("inversion.c");
const INPUTS = 512;
const TARGET = 1.15;

export interface Inversion {
  readonly title: string;
  /** Its header is beside the folder include/. */
  readonly field: string;
  /** Whether our results can be p or more. */
  readonly loose: boolean;
  /** The folder and the name of s2n-bignum's function, for the same representation. */
  readonly peer: readonly [folder: string, name: string];
}

/** Four words, below 2^255. */
function element(i: number): Buffer {
  const bytes = createHash("sha256").update(String(i)).digest();
  bytes[31] &= 0x7f;
  return bytes;
}

export function inversionContest(includeFolder: string, { title, field, loose, peer }: Inversion): Contest {
  const header = join(includeFolder, "..", `${field}.h`);
  const macros = [`-DHEADER="${header}"`, `-DINVERT=${field}_inv`, ...(loose ? [`-DREDUCE=${field}_reduce`] : [])];
  const ours = { name: OURS, build: () => sharedLibrary([...macros, SOURCE], [header]) };
  const theirs = s2nBignum(SOURCE, [`${peer.join("/")}.S`], `-DINVERT=${peer[1]}`);
  return {
    name: `Inversion modulo ${title}`,
    entry: "bench_invert",
    inputs: Array.from({ length: INPUTS }, (_, i) => element(i)),
    length: 0,
    entrants: [ours, theirs],
    targets: [against([theirs], TARGET)],
  };
}
