/** Search, emit, assemble, certify: the one way from word programs to assembly that may be called certified. */

import type { Contract } from "../fields/contracts.js";
import type { Kernel } from "../ir/kernel.js";
import type { Argument, Variant } from "../ir/program.js";
import { type Champion, hostCpu, type Progress, type Tuned, tune } from "../optimizer/index.js";
import { badInput, notCertified } from "../system/failure.js";
import { type ObjectFile, type Syntax, withObject } from "../toolchain/assemble.js";
import { type Certified, certify, type Verdict } from "../toolchain/certify.js";
import { note } from "./output.js";
import { showProgress } from "./progress.js";
import { isSearching, type Search } from "./search-options.js";
import type { Target } from "./target-options.js";

/** One source text of a kernel. */
export interface Form {
  readonly syntax: Syntax;
  readonly text: string;
}

export interface KernelRequest extends Target {
  readonly symbol: string;
  readonly contract: Contract;
  readonly arguments: readonly Argument[];
  readonly variants: readonly Variant[];
  readonly search: Search;
  readonly signal?: AbortSignal;
  /** In place of the display on stderr. */
  readonly onProgress?: (progress: Progress) => void;
  /** The sources that will ship. Each is assembled, and the checker must accept every object. */
  forms(kernel: Kernel, champion: Champion): readonly Form[];
}

export interface CertifiedKernel {
  readonly kernel: Kernel;
  readonly forms: readonly Form[];
  readonly champion: Champion;
  readonly tuned: Tuned;
  /** On the first form. */
  readonly verdict: Certified;
}

/** A search runs its candidates, so say at once if this CPU cannot. */
export function requireRunnable({ instructionSet }: Pick<Target, "instructionSet">, { budget }: Search): void {
  const { model, instructionSets } = hostCpu();
  if (!isSearching(budget) || instructionSets.includes(instructionSet)) return;
  const untimed = "--time 0 gives certified code without running any";
  if (instructionSets.length === 0) throw badInput(`tuning needs an x86-64 CPU, not ${model}; ${untimed}`);
  throw badInput(
    `this CPU (${model}) lacks BMI2 or ADX, so it cannot time that code; --baseline tunes code that it can run, and ${untimed}`,
  );
}

/** Finds out before a search, and not after it, that an assembler is missing. */
export async function requireAssemblers(): Promise<void> {
  const syntaxes = ["nasm", "gnu"] as const;
  await Promise.all(syntaxes.map((syntax) => withObject({ content: "ret\n", syntax }, async () => {})));
}

async function runSearch(request: KernelRequest): Promise<Tuned> {
  const { symbol, contract, search, signal, onProgress } = request;
  const display = isSearching(search.budget) && !onProgress ? showProgress(symbol, search.objective) : undefined;
  try {
    return await tune({
      ...search,
      arguments: request.arguments,
      inPlace: contract.inPlace ?? true,
      variants: request.variants,
      instructionSet: request.instructionSet,
      frame: request.frame,
      onProgress: onProgress ?? display?.update,
      signal,
    });
  } finally {
    display?.stop();
  }
}

function verdictsOn(forms: readonly Form[], variant: Variant, request: KernelRequest): Promise<Verdict[]> {
  const { symbol, contract, instructionSet } = request;
  const { convention, redZone } = request.frame;
  const hint = contract.kind === "program" ? undefined : (variant.hint ?? variant.program);
  // NASM makes a Win64 file into COFF for Windows and into ELF for ms_abi, and both may ship.
  const sources = forms.flatMap(({ syntax, text }) => {
    const formats = syntax === "nasm" ? new Set([convention, "sysv"] as const) : [convention];
    return [...formats].map((format) => ({ content: text, syntax, convention: format }));
  });
  const check = ({ path }: ObjectFile) =>
    certify({ contract, object: path, symbol, convention, redZone, instructionSet, hint });
  return Promise.all(sources.map((source) => withObject(source, check)));
}

/** The best champion that the checker accepts. Throws NotCertifiedError if it accepts none. */
export async function bestCertified(tuned: Tuned, request: KernelRequest): Promise<CertifiedKernel> {
  let reason: string | undefined;
  for (const champion of tuned.champions) {
    if (reason) note(`${request.symbol}: the checker refused a candidate, so the next best is tried: ${reason}`);
    const kernel = champion.render(request.frame);
    const forms = request.forms(kernel, champion);
    const verdicts = await verdictsOn(forms, champion.variant, request);
    const [verdict] = [...verdicts.filter(({ certified }) => !certified), ...verdicts];
    if (verdict.certified) return { kernel, forms, champion, tuned, verdict };
    reason = verdict.reason;
  }
  throw notCertified(`${request.symbol} is not certified, so it is not written: ${reason}`);
}

export async function certifiedKernel(request: KernelRequest): Promise<CertifiedKernel> {
  const tuned = await runSearch(request);
  if (tuned.faults > 0) note(`${request.symbol}: ${tuned.faults} candidates gave wrong results, and were dropped`);
  if (tuned.aborted) note(`${request.symbol}: interrupted; certifying the best so far`);
  return bestCertified(tuned, request);
}
