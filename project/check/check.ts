/** Certifies one function of any assembly or object file, against a stated contract or the one in its record. */

import { operationNames } from "../../fields/choice.js";
import { type Contract, describe, synthesize } from "../../fields/contracts.js";
import type { Convention } from "../../ir/kernel.js";
import { badInput, isFailure } from "../../system/failure.js";
import { readBytes } from "../../system/files.js";
import type { Source, Syntax } from "../../toolchain/assemble.js";
import { isForWindows } from "../../toolchain/assemble-text.js";
import { MAX_OBJECT_BYTES } from "../../toolchain/certify.js";
import type { Events } from "../project.js";
import { type FunctionRequest, requestBeside } from "../store/record.js";
import { checkSubject, type Subject, statedBatch, statedFunctions } from "../subject.js";
import { type Check, checkSource, type Outcome } from "./source.js";

export const DEFAULT_TIME_LIMIT = 20;

export interface CheckRequest extends Subject {
  /** "-" is the standard input. */
  readonly file?: string;
  /** The code itself, in place of a file. */
  readonly source?: Buffer;
  readonly symbol?: string;
  /** The function works on arrays of so many elements. */
  readonly count?: number;
  readonly include?: readonly string[];
  readonly define?: readonly string[];
  readonly syntax?: Syntax;
  readonly convention?: Convention;
  readonly baseline?: boolean;
  readonly redZone?: boolean;
  readonly maxStack?: number;
  readonly timeLimit?: number;
  /** False ignores the hint that is stored beside the file. */
  readonly hint?: boolean;
}

/** What other libraries call the operations. */
const otherNames: Readonly<Record<string, string>> = { square: "sqr", neg: "opp", halve: "half" };

function checkCombination(request: CheckRequest): void {
  const { file, field, op, formula, ir } = request;
  checkSubject(request);
  if (field !== undefined && (op ?? formula) === undefined) {
    throw badInput((spell) => `needs ${spell("op")}, such as ${spell("op")} mul, or ${spell("formula")}`, {
      setting: "field",
    });
  }
  if (op && operationNames(op).length > 1)
    throw badInput((spell) => `check takes one ${spell("op")}, since it certifies one function`);
  if (file === "-" && (formula === "-" || ir === "-")) {
    throw badInput(`the code and the ${ir === "-" ? "IR" : "formula"} cannot both be the standard input`);
  }
}

/** Where it only offers a hint, a record that cannot be read does not stop the check. */
function recordFor(
  { file, hint = true }: CheckRequest,
  isStated: boolean,
  events: Events,
): FunctionRequest | undefined {
  try {
    return file === undefined || (isStated && !hint) ? undefined : requestBeside(file);
  } catch (error) {
    if (!isStated || !isFailure(error)) throw error;
    events.warn(`${error.message}; checking without it`);
    return undefined;
  }
}

async function planCheck(request: CheckRequest, content: Buffer, events: Events): Promise<Check> {
  const { count } = request;
  const stated =
    count === undefined ? (await statedFunctions(request)).functions[0] : await statedBatch(request, count);
  const record = recordFor(request, stated !== undefined, events);
  // The checker reads a stored contract itself, and refuses one that is malformed.
  const contract = stated?.contract ?? (record?.contract as unknown as Contract | undefined);
  if (!contract) {
    throw badInput(
      (spell) => `say what the code should do: ${spell("field")} FIELD ${spell("op")} OP, or ${spell("ir")} FILE.json`,
    );
  }
  // A contract that makes no sense is reported before anything is said about the file.
  await describe(contract);
  if ("modulus" in contract) events.prime?.(BigInt(contract.modulus));
  const defaults = stated ? undefined : record;
  return {
    contract: request.inPlace === false ? { ...contract, inPlace: false } : contract,
    symbol: request.symbol,
    likelySymbols: [record?.symbol, stated?.name, otherNames[stated?.name]].filter((name) => typeof name === "string"),
    convention: request.convention ?? (isForWindows(content) ? "win64" : (defaults?.convention ?? "sysv")),
    instructionSet: request.baseline ? "baseline" : (defaults?.instructionSet ?? "avx512"),
    redZone: request.redZone !== false && defaults?.redZone !== false,
    stackBytes: request.maxStack,
    timeLimit: request.timeLimit ?? DEFAULT_TIME_LIMIT,
    hint: request.hint === false ? undefined : record?.hint,
  };
}

/** A formula is proved only by a plan. Where none is stored or that one fails, the code may follow a template's. */
async function checkAnyPlan(source: Omit<Source, "convention">, check: Check): Promise<Outcome> {
  const first = await checkSource(source, check);
  if (first.certified || first.kind !== "unproved" || check.contract.kind !== "formula") return first;
  for (const { hint } of (await synthesize(check.contract)).variants) {
    const outcome = await checkSource(source, { ...check, hint, counterexample: false });
    if (outcome.certified) return outcome;
  }
  return first;
}

export async function check(request: CheckRequest, events: Events): Promise<{ check: Check; outcome: Outcome }> {
  const { file = "-", syntax, include: includeFolders, define: defines } = request;
  checkCombination(request);
  const content = request.source ?? (await readBytes(file, MAX_OBJECT_BYTES));
  const planned = await planCheck(request, content, events);
  const source = { content, path: file === "-" ? undefined : file, syntax, includeFolders, defines };
  return { check: planned, outcome: await checkAnyPlan(source, planned) };
}
