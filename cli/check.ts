/** `fieldsmith check`: certifies one function of any assembly or object file. */

import { type Command, Option } from "commander";
import { type Contract, describe, fieldContract, synthesize } from "../fields/contracts.js";
import { loadFiatFunction } from "../fields/fiat-file.js";
import { parseField } from "../fields/modulus.js";
import type { Convention } from "../ir/kernel.js";
import { type Check, checkSource, type Outcome } from "../project/check/source.js";
import { badInput, isFailure } from "../system/failure.js";
import { readBytes } from "../system/files.js";
import type { Source, Syntax } from "../toolchain/assemble.js";
import { isCoff } from "../toolchain/assemble-text.js";
import { MAX_OBJECT_BYTES, MAX_STACK_BYTES } from "../toolchain/certify.js";
import { reportJson, reportLines } from "./check-report.js";
import { addContractOptions, type ContractOptions, contractSettings } from "./contract-options.js";
import { addFieldOptions, type FieldOptions, fieldHelp } from "./field-options.js";
import { addFormulaOptions, chosenFormula, type FormulaOptions, formulaName } from "./formula-options.js";
import { exitStatus, note, printJson, printLines } from "./output.js";
import { parseWholeNumber } from "./search-options.js";
import { type StoredResult, storedResultBeside } from "./stored-result.js";

interface Options extends FieldOptions, ContractOptions, FormulaOptions {
  readonly field?: string;
  readonly op?: string;
  readonly ir?: string;
  readonly function?: string;
  readonly symbol?: string;
  readonly include?: readonly string[];
  readonly define?: readonly string[];
  readonly syntax?: Syntax;
  readonly convention?: Convention;
  readonly baseline?: boolean;
  readonly maxStack?: string;
  readonly timeLimit: string;
  readonly alias: boolean;
  readonly redZone: boolean;
  readonly hint: boolean;
  readonly json?: boolean;
}

const fieldOnly = [
  "op",
  "formula",
  "strategy",
  "limbs",
  "input",
  "output",
  "plain",
  "productBound",
  "bigEndian",
  "constant",
  "bits",
] as const;

/** What other libraries call the operations. */
const otherNames: Readonly<Record<string, string>> = { square: "sqr", neg: "opp", halve: "half" };

function checkCombination(file: string, options: Options): void {
  const stray = fieldOnly.find((name) => options[name] !== undefined);
  if (options.field === undefined && stray)
    throw badInput(`--${stray.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`)} needs --field`);
  if (options.field !== undefined && (options.op ?? options.formula) === undefined)
    throw badInput("--field needs --op, such as --op mul, or --formula");
  if (options.op?.includes(",")) throw badInput("check takes one --op, since it certifies one function");
  if (options.function !== undefined && options.ir === undefined) throw badInput("--function needs --ir");
  if (file === "-" && options.formula === "-")
    throw badInput("the code and the formula cannot both be the standard input");
  if (file === "-" && options.ir === "-") throw badInput("the code and the IR cannot both be the standard input");
}

/** The contract that the options state, if they do, and what a function that meets it might be called. */
async function statedContract(options: Options): Promise<{ contract: Contract; names: string[] } | undefined> {
  if (options.ir !== undefined) {
    const { name, ...signature } = await loadFiatFunction(options.ir, options.function);
    return { contract: { kind: "program", ...signature }, names: [name] };
  }
  if (options.field === undefined) return undefined;
  const { modulus } = parseField(options.field);
  const limbs = options.limbs === undefined ? undefined : parseWholeNumber(options.limbs, "--limbs", 1, 64);
  const field = { modulus, strategy: options.strategy, limbs };
  const { formula, op = formulaName(formula ?? "") } = options;
  const contract =
    formula === undefined
      ? fieldContract(field, op, contractSettings(options, modulus))
      : await chosenFormula(field, formula, options);
  // A contract that makes no sense is reported before anything is said about the file.
  await describe(contract);
  return { contract, names: [op, otherNames[op] ?? op] };
}

/** Where it only offers a hint, a stored result that cannot be read does not stop the check. */
async function storedHint(file: string): Promise<StoredResult | undefined> {
  try {
    return await storedResultBeside(file);
  } catch (error) {
    if (!isFailure(error, "usage", "rejected", "damaged")) throw error;
    note(`fieldsmith: ${error.message}; checking without it`);
    return undefined;
  }
}

async function planCheck(file: string, content: Buffer, options: Options): Promise<Check> {
  const stated = await statedContract(options);
  const stored = stated ? (options.hint ? await storedHint(file) : undefined) : await storedResultBeside(file);
  // The checker reads a stored contract itself, and refuses one that is malformed.
  const contract = stated?.contract ?? (stored?.contract as Contract | undefined);
  if (!contract) throw badInput("say what the code should do: --field FIELD --op OP, or --ir FILE.json");
  const defaults = stated ? undefined : stored;
  const { maxStack } = options;
  return {
    contract: options.alias ? contract : { ...contract, inPlace: false },
    symbol: options.symbol,
    likelySymbols: [...(stored ? [stored.symbol] : []), ...(stated?.names ?? [])],
    convention: options.convention ?? (isCoff(content) ? "win64" : (defaults?.convention ?? "sysv")),
    instructionSet: options.baseline ? "baseline" : (defaults?.instructionSet ?? "avx2"),
    redZone: options.redZone && defaults?.redZone !== false,
    stackBytes: maxStack === undefined ? undefined : parseWholeNumber(maxStack, "--max-stack", 0, MAX_STACK_BYTES),
    timeLimit: parseWholeNumber(options.timeLimit, "--time-limit", 1, 86_400),
    hint: options.hint ? stored?.hint : undefined,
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

/** `given` is the code itself, in place of the file's content. */
export async function checkFile(file: string, options: Options, given?: Buffer) {
  checkCombination(file, options);
  const content = given ?? (await readBytes(file, MAX_OBJECT_BYTES));
  const check = await planCheck(file, content, options);
  const { syntax, include: includeFolders, define: defines } = options;
  const source = { content, path: file === "-" ? undefined : file, syntax, includeFolders, defines };
  return { check, outcome: await checkAnyPlan(source, check) };
}

async function run(file: string, options: Options): Promise<void> {
  const { check, outcome } = await checkFile(file, options);
  if (options.json) printJson(reportJson(outcome, check, file));
  else printLines(reportLines(outcome, check));
  if (!outcome.certified) process.exitCode = exitStatus.notCertified;
}

export function register(program: Command): void {
  const collect = (item: string, earlier: readonly string[] = []): string[] => [...earlier, item];
  const command = program
    .command("check")
    .description("certify a function in assembly or an object file, against a field operation or Fiat's IR")
    .argument("<file>", "NASM or GNU assembly, an object, a program or a shared library; - is the standard input")
    .option("--field <field>", fieldHelp)
    .option("--op <op>", "the operation that the function should compute, such as mul or square");
  addContractOptions(addFieldOptions(addFormulaOptions(command)))
    .addOption(
      new Option("--ir <file>", "Fiat Cryptography's JSON, to prove the code equivalent to").conflicts("field"),
    )
    .option("--function <name>", "the function in the IR (default: the only one)")
    .option("--symbol <name>", "the function in the file (default: the only one, or the one named like the operation)")
    .option("-I, --include <folder>", "where the assembler looks for included files; may be repeated", collect)
    .option("-D, --define <name[=value]>", "a macro for the preprocessor; may be repeated", collect)
    .addOption(new Option("--syntax <assembler>", "the assembler (default: by the file)").choices(["nasm", "gnu"]))
    .addOption(new Option("--convention <abi>", "the calling convention (default: sysv)").choices(["sysv", "win64"]))
    .option("--no-alias", "the output never overlaps an input")
    .option("--no-red-zone", "refuse code that keeps values below the stack pointer")
    .option("--baseline", "refuse instructions that need BMI1, BMI2, ADX or AVX2")
    .option("--max-stack <bytes>", `refuse code that uses more stack (default: ${MAX_STACK_BYTES}; 4096 for win64)`)
    .option("--time-limit <seconds>", "processor time after which the proof is given up", "20")
    .option("--no-hint", "ignore the IR that is stored beside the file")
    .option("--json", "print the verdict as one JSON object")
    .action(run);
}
