/** Our own entrants. Wherever one comes from, it is certified against the benchmark's contract before it runs. */

import { gnuLines } from "../emitter/assembly/files.js";
import { fieldContract, synthesize } from "../fields/contracts.js";
import type { Kernel } from "../ir/kernel.js";
import { hostMicroarchitecture } from "../optimizer/host.js";
import { headerFrame, type KernelJob } from "../project/recipe.js";
import { headerKernel, resultFor } from "../project/store/choice.js";
import type { StoredFunction, StoredResult } from "../project/store/stored.js";
import { badInput, notCertified, quoted } from "../system/failure.js";
import { withObject } from "../toolchain/assemble.js";
import { certify } from "../toolchain/certify.js";
import { disagreement } from "./agreement.js";
import { sourceFile } from "./cache.js";
import { type Build, directCallers } from "./callers/loops.js";
import { layoutOf } from "./callers/operands.js";
import type { Row } from "./fields.js";
import { headerCall } from "./header.js";
import { entryCall, entryObject, underBothCompilers } from "./libraries.js";
import type { Entrant } from "./race.js";
import { settingOf, startingKernel } from "./starts.js";
import { runProgram } from "./tools.js";

export interface Entry {
  /** For messages. */
  readonly origin: string;
  readonly stored: StoredFunction;
  /** GNU assembly that defines the row's symbol, where a file holds this CPU's code. */
  readonly content?: string | Buffer;
}

/** Code that was certified, in the direct callers. */
export interface Certified {
  readonly entrant: Entrant;
  readonly result: StoredResult;
  /** The multiply instructions of any kind. */
  readonly multiplies: number;
  readonly contractText: readonly string[];
  readonly certifySeconds: number;
}

const kernelSource = ({ symbol }: Row, kernel: Kernel): string => `${gnuLines(symbol, kernel).join("\n")}\n`;

function agreeing({ op, field, symbol }: Row, builds: readonly Build[]): Entrant {
  const layout = layoutOf(field);
  const fault = disagreement(builds, op, layout);
  if (fault !== undefined) throw notCertified(`${symbol} gives a ${fault}`);
  return { layout, builds };
}

async function calledDirectly(row: Row, content: string | Buffer): Promise<Entrant> {
  const object = await entryObject({ path: sourceFile(content.toString(), "S"), content }, row.symbol);
  const product = { prelude: entryCall(row.op), objects: [object] };
  return agreeing(row, underBothCompilers(await settingOf(row.op, layoutOf(row.field)), product, directCallers));
}

async function check(row: Row, origin: string, content: string | Buffer, { program: hint }: StoredResult) {
  const { symbol } = row;
  const contract = fieldContract(row.field, row.op);
  const start = performance.now();
  return withObject({ content, syntax: "gnu" }, async ({ path }) => {
    const verdict = await certify({ contract, object: path, symbol, convention: "sysv", instructionSet: "adx", hint });
    if (!verdict.certified) throw notCertified(`${quoted(origin)} is not certified: ${verdict.reason}`);
    const certifySeconds = (performance.now() - start) / 1000;
    const listing = runProgram("objdump", ["-Mintel", `--disassemble=${symbol}`, path]);
    return { certifySeconds, contractText: verdict.text, multiplies: listing.match(/\t(mulx?|imul) /g)?.length ?? 0 };
  });
}

/** With no CPU, the general code. */
function resultOf({ origin, stored }: Entry, cpu?: string): StoredResult {
  const result = resultFor(stored, "adx", cpu);
  if (result === undefined) throw badInput(`${quoted(origin)} has no ADX code`);
  return result;
}

/** The code that this CPU would run, unless another result is given. */
export async function certified(row: Row, entry: Entry, other?: StoredResult): Promise<Certified> {
  const result = other ?? resultOf(entry, hostMicroarchitecture());
  const printed = kernelSource(row, result.kernel);
  const content = (other ? undefined : entry.content) ?? printed;
  // A header is printed from the stored code, whatever the file holds.
  if (content !== printed) await check(row, entry.origin, printed, result);
  const checked = await check(row, entry.origin, content, result);
  return { ...checked, result, entrant: await calledDirectly(row, content) };
}

export interface OwnEntrants extends Certified {
  /** What a CPU without results of its own gets. It is `entrant` itself where that is the same code. */
  readonly general: Entrant;
  /** What the search starts from, in the direct callers. */
  readonly start: Entrant;
  /** For all the variants, with their proofs. */
  readonly synthesisSeconds: number;
}

export async function ownEntrants(row: Row, entry: Entry): Promise<OwnEntrants> {
  const { op, field, symbol } = row;
  const ours = await certified(row, entry);
  const contract = fieldContract(field, op);
  const before = performance.now();
  const synthesis = await synthesize(contract);
  const synthesisSeconds = (performance.now() - before) / 1000;

  const variants = async () => synthesis.variants;
  const job: KernelJob = { ...synthesis, symbol, contract, instructionSets: ["adx"], hot: true, variants };
  const stored = headerKernel(job, entry.stored, op);
  // A header needs code for CPUs without ADX, which never runs here.
  const kernel = { ...stored, assembly: [...stored.assembly, await startingKernel(synthesis, "baseline")] };
  const setting = await settingOf(op, layoutOf(field));
  const withHeader = ({ entrant }: Certified, special: typeof kernel.special): Entrant => {
    const prelude = headerCall(op, { ...kernel, special });
    const { builds } = agreeing(row, underBothCompilers(setting, { prelude }, ["header"]));
    return { ...entrant, builds: [...entrant.builds, ...builds] };
  };

  const entrant = withHeader(ours, kernel.special);
  const general = resultOf(entry);
  const start = await startingKernel(synthesis, "adx", { ...headerFrame(), redZone: true });
  return {
    ...{ ...ours, entrant, synthesisSeconds },
    general: general === ours.result ? entrant : withHeader(await certified(row, entry, general), []),
    start: await calledDirectly(row, kernelSource(row, start)),
  };
}
