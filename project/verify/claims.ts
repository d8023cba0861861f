/** Puts claims about machine code to the checker. Every "certified" of a build or of `verify` comes from here. */

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { gnuLines } from "../../emitter/assembly/files.js";
import type { GoFrame } from "../../emitter/go/frame.js";
import { INSTRUCTION_SETS } from "../../ir/features.js";
import type { Frame } from "../../ir/kernel.js";
import { inOrder } from "../../system/concurrently.js";
import { isFailure } from "../../system/failure.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { type CertifyRequest, certifyAll, type GoRequest, symbolsOf, type Verdict } from "../../toolchain/certify.js";
import type { WholeFunction } from "../../toolchain/certify-functions.js";
import { linkedFile } from "../../toolchain/linking.js";
import { assembledObject, objectsOf } from "../../toolchain/objects.js";
import type { PrintedFile } from "../printing.js";
import type { AnyContract, Certificate, Contents } from "../recipe.js";
import type { StoredResult } from "../store/stored.js";
import { glueSymbols, kernelEntriesOf, wholesOf } from "./entries.js";

/** That the code at `symbol` meets the contract in that frame. The result gives the instruction set and the hint. */
export interface Claim {
  readonly symbol: string;
  readonly contract: AnyContract;
  /** The contract in words. */
  readonly text?: readonly string[];
  readonly frame: Frame;
  /** Where Go calls the code, this takes the place of the frame. */
  readonly go?: GoFrame;
  readonly result: StoredResult;
}

export interface ObjectClaim extends Claim {
  /** For messages. */
  readonly file: string;
  readonly object: string;
}

/** A kernel that a whole function calls, with the stack that its glue reckons with. */
export type CalleeClaim = ObjectClaim & { readonly stackBytes: number };

/** That one of the codes of a header's public function meets its specification, from its entry to its return. */
export interface FunctionClaim extends WholeFunction {
  /** For messages. */
  readonly file: string;
  readonly header: string;
  /** The kernels' object, once it is linked. */
  readonly linked: string;
  readonly kernels: readonly CalleeClaim[];
}

/** Only a kernel that was certified by itself has a whole certificate. */
export type Accepted = { readonly certified: true; readonly method?: string } & Partial<Certificate>;

export const KERNEL_NAME = new RegExp(`_(${INSTRUCTION_SETS.join("|")})(_|$)`);

const HASH = new RegExp(`(?<=_(?:${INSTRUCTION_SETS.join("|")}))_[\\da-f]{12}(?=(_win64)?$)`);

/** Go's linker puts the package's path before a name, and may put the ABI after it. */
export const unqualified = (symbol: string): string => symbol.replace(/^.*\.(\w+_[\da-f]{12})(\.abi0)?$/, "$1");

/** A header's symbol ends in a hash of its code, after a name that says what the code should do. */
export const withoutHash = (symbol: string): string => unqualified(symbol).replace(HASH, "");

/** What is claimed of a symbol, which may have other code than any claim has. */
export function claimOn(symbol: string, claims: readonly Claim[]): Claim | undefined {
  const claim =
    claims.find((each) => each.symbol === unqualified(symbol)) ??
    claims.find((each) => withoutHash(each.symbol) === withoutHash(symbol));
  return claim && { ...claim, symbol };
}

async function builtFrom({ path, objects, claims, isForMsvc }: PrintedFile, contentOf: Contents): Promise<Buffer[]> {
  if (isForMsvc) return [await assembledObject(contentOf(path), "nasm", "win64")];
  if (objects) return objects(contentOf);
  return claims.length === 0 ? [] : objectsOf(path, contentOf(path), claims[0].frame.convention);
}

/** Objects that last as long as a temporary folder. */
export class Objects {
  private count = 0;

  constructor(private readonly folder: string) {}

  private keep(bytes: Buffer): string {
    const path = join(this.folder, `${this.count++}.o`);
    writeFileSync(path, bytes);
    return path;
  }

  /** The claims on the glue of the header's public functions and on its entries, as far as the object has them. */
  async functionsIn(object: string, symbols: readonly string[], header: PrintedFile, file = header.path) {
    const isThere = ({ symbol }: { symbol: string }) => symbols.includes(symbol);
    const [wholes, ofKernels] = [wholesOf(header).filter(isThere), kernelEntriesOf(header).filter(isThere)];
    if (wholes.length + ofKernels.length === 0) return { functions: [], entries: [] };
    const linked = await linkedFile(object, join(this.folder, `${this.count++}.linked`));
    const reachedFrom = (body: string) =>
      header.procedures?.find(({ symbol }) => symbol === body)?.kernels ??
      header.entries?.flatMap(({ callee, stackBytes }) => (callee === body ? { symbol: body, stackBytes } : []));
    const functions = wholes.map(({ body, ...code }): FunctionClaim => {
      const kernels = (reachedFrom(body) ?? []).filter(isThere).flatMap(({ symbol, stackBytes }) => {
        const claim = header.claims.find((each) => each.symbol === symbol);
        return claim ? [{ ...claim, file, object, stackBytes }] : [];
      });
      return { ...code, file, header: header.path, linked, kernels };
    });
    return { functions, entries: ofKernels.map((claim): ObjectClaim => ({ ...claim, file, object: linked })) };
  }

  /** A claim on every function that the file defines. `problems` has those that are surplus, and those that it lacks. */
  async ofFile(printed: PrintedFile, contentOf: Contents) {
    const { path: file, claims: expected } = printed;
    const [kernels, functions]: [ObjectClaim[], FunctionClaim[]] = [[], []];
    const problems = new Set<string>();
    const glue = new Set(glueSymbols(printed));
    for (const bytes of await builtFrom(printed, contentOf)) {
      const object = this.keep(bytes);
      const symbols = (await symbolsOf(object))
        .filter(({ name, code, global }) => (printed.objects ? KERNEL_NAME.test(name) : code && global))
        .map(({ name }) => name);
      for (const symbol of symbols.filter((each) => !glue.has(each))) {
        const claim = claimOn(symbol, expected);
        if (claim) kernels.push({ ...claim, file, object });
        else problems.add(`${file}: ${symbol} is not certified: it has no contract`);
      }
      const around = await this.functionsIn(object, symbols, printed);
      functions.push(...around.functions);
      kernels.push(...around.entries);
      const present = new Set(symbols.map(withoutHash));
      for (const { symbol } of expected) if (!present.has(withoutHash(symbol))) problems.add(`${file} lacks ${symbol}`);
      for (const symbol of glue) if (!symbols.includes(symbol)) problems.add(`${file} lacks ${symbol}`);
    }
    return { kernels, functions, problems: [...problems] };
  }

  /** A stored result, assembled by itself. */
  async ofResult(file: string, claim: Claim): Promise<ObjectClaim> {
    const [bytes] = await objectsOf("result.S", `${gnuLines(claim.symbol, claim.result.kernel).join("\n")}\n`, "sysv");
    return { ...claim, file, object: this.keep(bytes) };
  }
}

export const withObjects = <T>(use: (objects: Objects) => Promise<T>): Promise<T> =>
  withTemporaryFolder((folder) => use(new Objects(folder)));

export function requestOf({
  contract,
  object,
  symbol,
  frame: { convention, redZone },
  result,
}: ObjectClaim): CertifyRequest {
  const hint = contract.kind === "program" ? undefined : (result.hint ?? result.program);
  return {
    contract,
    object,
    symbol,
    convention,
    redZone,
    instructionSet: result.instructionSet,
    hint,
  } as CertifyRequest;
}

function kernelRequest(claim: ObjectClaim): CertifyRequest | GoRequest {
  const { redZone, ...request } = requestOf(claim);
  return claim.go ? { ...request, convention: "go", ...claim.go } : { ...request, redZone };
}

const refusal = (symbol: string, reason: string): Verdict => ({
  certified: false,
  symbol,
  text: [],
  kind: "unsupported",
  rule: "request",
  reason,
});

/** A hint or a contract that the checker cannot read costs only its own function. */
async function judge(claims: readonly ObjectClaim[]): Promise<Verdict[]> {
  try {
    return await certifyAll(claims.map(kernelRequest));
  } catch (error) {
    if (!isFailure(error, "usage", "rejected")) throw error;
    if (claims.length > 1) return (await inOrder(claims, (claim) => judge([claim]), 1)).flat();
    return [refusal(claims[0].symbol, error.message)];
  }
}

/** Small functions share a run of the checker, up to about this many instructions. */
const BATCH_INSTRUCTIONS = 600;

/** A check takes about 6 KB for each instruction, so very long functions take turns. */
const MOST_INSTRUCTIONS_AT_ONCE = 60_000;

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
  const room = Math.max(1, Math.floor(MOST_INSTRUCTIONS_AT_ONCE / Math.max(1, ...claims.map((_, i) => size(i)))));
  const replies = await inOrder(batches, (batch) => judge(batch.map((i) => claims[i])), Math.min(cores, room));
  const verdicts: Verdict[] = [];
  for (const [b, batch] of batches.entries()) for (const [j, i] of batch.entries()) verdicts[i] = replies[b][j];
  return verdicts;
}

/** On stored results, each assembled by itself. One that no assembler takes is refused. */
export function verdictsOnResults(claims: readonly Claim[], cores?: number): Promise<Verdict[]> {
  return withObjects(async (objects) => {
    const assemble = (claim: Claim) =>
      objects
        .ofResult("", claim)
        .catch((error) =>
          isFailure(error, "rejected") ? refusal(claim.symbol, error.message) : Promise.reject(error),
        );
    const built = await inOrder(claims, assemble, cores);
    const verdicts = await verdictsOn(
      built.filter((each) => "object" in each),
      cores,
    );
    return built.map((each) => ("object" in each ? verdicts.splice(0, 1)[0] : each));
  });
}

export function refusals(
  claims: readonly Pick<ObjectClaim, "file" | "symbol">[],
  verdicts: readonly ({ certified: true } | { certified: false; reason: string })[],
): string[] {
  return verdicts.flatMap((verdict, i) =>
    verdict.certified ? [] : [`${claims[i].file}: ${claims[i].symbol} is not certified: ${verdict.reason}`],
  );
}
