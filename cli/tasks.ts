/** The functions that `synth` and `tune` are asked for: operations of a field, or functions of a Fiat IR file. */

import { basename } from "node:path";
import type { Command } from "commander";
import { type Contract, describe, fieldContract, synthesize, synthesizeAll } from "../fields/contracts.js";
import { loadFiatFunction } from "../fields/fiat-file.js";
import { checkSymbol } from "../fields/identifiers.js";
import type { Argument, Variant } from "../ir/program.js";
import { inLanes } from "../ir/widen.js";
import { addContractOptions, type ContractOptions, contractSettings } from "./contract-options.js";
import {
  addFieldOptions,
  type ChosenField,
  collectOperations,
  type FieldOptions,
  operationsHelp,
  parseOperations,
} from "./field-options.js";
import {
  addFormulaOptions,
  chosenFormula,
  type FormulaOptions,
  formulaArguments,
  formulaName,
} from "./formula-options.js";

/** As commander gives them. */
export interface TaskOptions extends FieldOptions, ContractOptions, FormulaOptions {
  readonly op?: string;
  readonly function?: string;
  readonly alias?: boolean;
}

export interface Task {
  readonly symbol: string;
  /** What the function is, in one line. */
  readonly title: string;
  readonly contract: Contract;
  /** The contract in words. */
  readonly text: readonly string[];
  readonly arguments: readonly Argument[];
  /** The best guess first. */
  readonly variants: readonly Variant[];
  /** The arguments that ask for this function again. */
  readonly commandArguments: readonly string[];
}

export function addTaskOptions(command: Command): Command {
  addFormulaOptions(command.option("--op <list>", operationsHelp, collectOperations));
  addFieldOptions(command).option("--name <name>", "what the symbols start with (default: the field's name)");
  return addContractOptions(command);
}

export function contractArguments(options: TaskOptions): string[] {
  const { input = [], output, plain, productBound, bigEndian, constant, bits } = options;
  const valued = Object.entries({ "--output": output, "--constant": constant, "--bits": bits });
  const switches = Object.entries({ "--plain": plain, "--product-bound": productBound, "--big-endian": bigEndian });
  return [
    ...input.flatMap((form) => ["--input", form]),
    ...valued.flatMap(([flag, value]) => (value === undefined ? [] : [flag, value])),
    ...switches.flatMap(([flag, given]) => (given ? [flag] : [])),
  ];
}

export function fieldSymbols(field: ChosenField, options: TaskOptions): string[] {
  if (options.formula !== undefined) return [`${field.name}_${formulaName(options.formula)}`];
  return parseOperations(options.op, field.strategy, true).map((op) => `${field.name}_${op}`);
}

function titleOf(what: string, { strategy, limbs }: ChosenField): string {
  return `${what} in the ${strategy} representation, ${limbs === 1 ? "1 limb" : `${limbs} limbs`}`;
}

async function formulaTask(field: ChosenField, formula: string, options: TaskOptions): Promise<Task> {
  const contract = await chosenFormula(field, formula, options);
  const { text, arguments: args, variants } = await synthesize(contract);
  return {
    symbol: fieldSymbols(field, options)[0],
    title: titleOf(`the formula ${formulaName(formula)}`, field),
    contract,
    text,
    arguments: args,
    variants,
    commandArguments: [...field.commandArguments, ...formulaArguments(formula, options)],
  };
}

/** Every variant has been proved to meet its contract. */
export async function fieldTasks(field: ChosenField, options: TaskOptions): Promise<Task[]> {
  if (options.formula !== undefined) return [await formulaTask(field, options.formula, options)];
  const settings = { ...contractSettings(options, field.modulus), inPlace: options.alias ?? true };
  const contracts = parseOperations(options.op, field.strategy, true).map((op) => fieldContract(field, op, settings));
  const symbols = fieldSymbols(field, options);
  return (await synthesizeAll(contracts)).map(({ text, arguments: args, variants }, i) => ({
    symbol: symbols[i],
    title: titleOf(contracts[i].op, field),
    contract: contracts[i],
    text,
    arguments: args,
    variants: contracts[i].kind === "lanes" ? variants.map((variant) => inLanes(args, variant)) : variants,
    commandArguments: [...field.commandArguments, "--op", contracts[i].op, ...contractArguments(options)],
  }));
}

/** The symbol is the function's own name, unless --name gives another. */
export async function fiatTask(path: string, options: TaskOptions): Promise<Task> {
  const { name, arguments: args, program } = await loadFiatFunction(path, options.function);
  const contract: Contract = { kind: "program", arguments: args, program, inPlace: options.alias ?? true };
  const renaming = options.name === undefined ? [] : ["--name", options.name];
  return {
    symbol: checkSymbol(options.name ?? name, options.name === undefined ? "the function" : "--name"),
    title: `the function ${name} of a Fiat Cryptography IR file`,
    contract,
    text: (await describe(contract)).text,
    arguments: args,
    variants: [{ name: "as given", program, live: program }],
    commandArguments: ["--ir", basename(path), "--function", name, ...renaming],
  };
}
