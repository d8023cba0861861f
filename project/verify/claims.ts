/** What the checker is asked about a project: the functions in its files, and stored results that are in no file. */

import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { compileHeader } from "../../cli/lib/certification.js";
import { gnuLines } from "../../emitter/assembly/files.js";
import { embeddedSymbol } from "../../emitter/c/library/print.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { inOrder } from "../../system/concurrently.js";
import { isFailure, reasonOf } from "../../system/failure.js";
import { withObject, withTemporaryFolder } from "../../toolchain/assemble.js";
import { type CertifyRequest, certifyAll, symbolsOf, type Verdict } from "../../toolchain/certify.js";
import { coffObjects } from "../../toolchain/coff.js";
import type { AnyContract, KernelJob, OutputFile, Recipe } from "../recipe.js";
import { headerKernel, resultFor, resultsOf } from "../store/choice.js";
import type { StoredFunction, StoredResult } from "../store/stored.js";

/** A function, under the name that a recipe's files give it after their prefix. */
export interface Member {
  readonly name: string;
  readonly job: KernelJob;
  readonly stored: StoredFunction;
}

/** That the code at `symbol` meets the contract. The result says how it is called, and has the hint. */
export interface Claim {
  readonly symbol: string;
  readonly contract: AnyContract;
  readonly result: StoredResult;
}

export interface ObjectClaim extends Claim {
  /** For messages. */
  readonly file: string;
  readonly object: string;
}

export function printed(recipe: Recipe, storedOf: (job: KernelJob) => StoredFunction) {
  const members = new Map<string, Member>();
  const files = recipe.print((job, name) => {
    members.set(name, { name, job, stored: storedOf(job) });
    return headerKernel(job, storedOf(job), name);
  });
  return { files, members: [...members.values()] };
}

/** Every way to read a symbol as PREFIX_NAME_SET, with a hash or a microarchitecture after it. */
function readings(symbol: string, members: readonly Member[]) {
  return members.flatMap((member) =>
    member.job.instructionSets.flatMap((set) => {
      const [, prefix, tail] = new RegExp(`^(\\w+)_${member.name}_${set}(?:_(\\w+))?$`).exec(symbol) ?? [];
      return prefix === undefined ? [] : [{ member, set, prefix, tail }];
    }),
  );
}

function resultAt(symbol: string, stored: StoredFunction, set: InstructionSet, tail?: string) {
  const name = symbol.slice(0, -`_${tail}`.length);
  const embedded = resultsOf(stored, set).find(({ kernel }) => embeddedSymbol({ name, kernel }) === symbol);
  return embedded ?? resultFor(stored, set, tail);
}

/** Goes by the names alone, so that it also reads a file from another release. */
export function claimsOn(symbols: readonly string[], members: readonly Member[]) {
  const all = symbols.map((symbol) => ({ symbol, ways: readings(symbol, members) }));
  const support = (prefix: string) => all.filter(({ ways }) => ways.some((way) => way.prefix === prefix)).length;
  const prefixes = [...new Set(all.flatMap(({ ways }) => ways.map(({ prefix }) => prefix)))];
  const [prefix] = prefixes.sort((a, b) => support(b) - support(a) || a.length - b.length);
  const claims: (Claim & { member: Member })[] = [];
  const strangers: string[] = [];
  for (const { symbol, ways } of all) {
    const way = ways.find((each) => each.prefix === prefix);
    const result = way && resultAt(symbol, way.member.stored, way.set, way.tail);
    if (way && result) claims.push({ symbol, contract: way.member.job.contract, result, member: way.member });
    else strangers.push(symbol);
  }
  return { claims, strangers };
}

/** Objects that last as long as a temporary folder. */
export class Objects {
  private count = 0;

  constructor(private readonly folder: string) {}

  private async keep(made: Promise<Buffer>): Promise<string> {
    const path = join(this.folder, `${this.count++}.o`);
    writeFileSync(path, await made);
    return path;
  }

  /** NASM makes a Win64 file into COFF for Windows and into ELF for ms_abi, and either may ship. */
  async ofFile({ path, text }: OutputFile, members: readonly Member[]) {
    const win64 = members.some(({ job }) => job.frame?.convention === "win64");
    const builds = path.endsWith(".h")
      ? [compileHeader(basename(path), text)]
      : (win64 ? (["win64", "sysv"] as const) : (["sysv"] as const)).map((convention) =>
          objectBytes({ content: text, syntax: path.endsWith(".asm") ? "nasm" : "gnu", convention }),
        );
    if (win64 && path.endsWith(".S")) builds.push(...(await coffObjects(text)).map(async (object) => object));
    const objects = await Promise.all(builds.map((build) => this.keep(build)));
    const found = await inOrder(objects, async (object) => {
      const symbols = (await symbolsOf(object)).filter(({ code, global }) => code && global).map(({ name }) => name);
      const { claims, strangers } = claimsOn(symbols, members);
      return { claims: claims.map((claim) => ({ ...claim, file: path, object })), strangers };
    });
    return { claims: found.flatMap(({ claims }) => claims), strangers: found[0].strangers };
  }

  async ofResult(file: string, stored: Pick<StoredFunction, "symbol" | "contract">, result: StoredResult) {
    const symbol = `${stored.symbol}_${result.instructionSet}`;
    const content = `${gnuLines(symbol, result.kernel).join("\n")}\n`;
    const object = await this.keep(objectBytes({ content, syntax: "gnu" }));
    return { symbol, contract: stored.contract, result, file, object } satisfies ObjectClaim;
  }
}

function objectBytes(source: Parameters<typeof withObject>[0]): Promise<Buffer> {
  return withObject(source, async ({ path }) => readFileSync(path));
}

function requestOf({ contract, object, symbol, result }: ObjectClaim): CertifyRequest {
  const { instructionSet, frame } = result.kernel;
  const { convention, redZone } = frame;
  const hint = result.hint ?? result.program;
  return { contract, object, symbol, convention, redZone, instructionSet, hint } as CertifyRequest;
}

/** Small functions share a run of the checker, up to about this many instructions. */
const BATCH_INSTRUCTIONS = 600;

/** The largest go first, so that the cores finish together. */
export async function verdictsOn(claims: readonly ObjectClaim[], cores = availableParallelism()): Promise<Verdict[]> {
  const size = (i: number) => claims[i].result.kernel.instructions.length;
  const batches: number[][] = [];
  let filled = BATCH_INSTRUCTIONS;
  for (const i of [...claims.keys()].sort((a, b) => size(b) - size(a))) {
    if (filled >= BATCH_INSTRUCTIONS) [batches[batches.length], filled] = [[], 0];
    batches[batches.length - 1].push(i);
    filled += size(i);
  }
  const replies = await inOrder(batches, (batch) => judge(batch.map((i) => claims[i])), cores);
  const verdicts: Verdict[] = [];
  for (const [b, batch] of batches.entries()) for (const [j, i] of batch.entries()) verdicts[i] = replies[b][j];
  return verdicts;
}

/** A hint or a contract that the checker cannot read costs only its own function. */
async function judge(claims: readonly ObjectClaim[]): Promise<Verdict[]> {
  try {
    return await certifyAll(claims.map(requestOf));
  } catch (error) {
    if (!isFailure(error, "usage", "rejected", "damaged") || error.message.startsWith("cannot start")) throw error;
    if (claims.length > 1) return (await inOrder(claims, (claim) => judge([claim]), 1)).flat();
    const [{ symbol }] = claims;
    return [{ certified: false, symbol, text: [], kind: "unsupported", rule: "request", reason: error.message }];
  }
}

export function refusals(claims: readonly ObjectClaim[], verdicts: readonly Verdict[]): string[] {
  return verdicts.flatMap((verdict, i) =>
    verdict.certified ? [] : [`${claims[i].file}: ${claims[i].symbol} is not certified: ${verdict.reason}`],
  );
}

/** Why the checker refuses a result, assembled by itself. Undefined if it is certified. */
export function refusalOf(stored: Pick<StoredFunction, "symbol" | "contract">, result: StoredResult) {
  return withTemporaryFolder(async (folder) => {
    const claim = await new Objects(folder).ofResult("", stored, result).catch(reasonOf);
    if (typeof claim === "string") return claim;
    const [verdict] = await verdictsOn([claim]);
    return verdict.certified ? undefined : verdict.reason;
  });
}
