/** What `synth`, `tune` and `check` are asked about: operations of a field, a formula, or a function of Fiat's IR. */

import { basename } from "node:path";
import { type ChosenField, checkOperations, chooseField, type FieldOptions, operationNames } from "../fields/choice.js";
import { type ContractOptions, contractOptionNames, contractSettings } from "../fields/contract-options.js";
import { type Contract, fieldContract, laneOperations, synthesize } from "../fields/contracts.js";
import { loadFiatFunction } from "../fields/fiat-file.js";
import { formulaContract, formulaName } from "../fields/formula/index.js";
import { checkSymbol } from "../fields/identifiers.js";
import { parseField } from "../fields/modulus.js";
import { inBatch } from "../ir/batch.js";
import { programSchema, stringify } from "../ir/json.js";
import type { Variant } from "../ir/program.js";
import { inLanes } from "../ir/widen.js";
import { badInput } from "../system/failure.js";
import { fieldArguments, flagsOf } from "./command-line.js";

export interface Subject extends FieldOptions, ContractOptions {
  readonly field?: bigint | string;
  /** Lists of operations. The default is mul and square. */
  readonly op?: readonly string[];
  readonly formula?: string;
  readonly constants?: Readonly<Record<string, bigint | string>>;
  readonly ir?: string;
  readonly function?: string;
  /** False drops the promise that an output may be an input. */
  readonly inPlace?: boolean;
}

export interface StatedFunction {
  readonly symbol: string;
  /** Its own name, without the field's. */
  readonly name: string;
  /** What the function is, in one line. */
  readonly title: string;
  readonly contract: Contract;
  /** The arguments that ask for this function again. */
  readonly commandArguments: readonly string[];
}

const LADDER_LIMBS = 4;

type Setting = keyof Subject;

const ofOperations: readonly Setting[] = ["op", ...contractOptionNames];
const ofFields: readonly Setting[] = [...ofOperations, "formula", "strategy", "limbs"];

export function checkSubject(subject: Subject): void {
  const given = (settings: readonly Setting[]) => settings.find((setting) => subject[setting] !== undefined);
  for (const [owner, others] of [
    ["ir", ["field", ...ofFields]],
    ["formula", ofOperations],
  ] as const) {
    const other = given([owner]) && given(others);
    if (other)
      throw badInput((spell) => `${other === "field" ? "a field" : spell(other)} does not go with ${spell(owner)}`);
  }
  for (const [needed, dependents] of [
    ["field", ofFields],
    ["formula", ["constants"]],
    ["ir", ["function"]],
  ] as const) {
    const setting = given(dependents);
    if (setting && !given([needed])) throw badInput((spell) => `needs ${spell(needed)}`, { setting });
  }
}

function titleOf(what: string, { strategy, limbs, word }: ChosenField): string {
  const size = word ? ` of ${word} bits` : "";
  return `${what} in the ${strategy} representation, ${limbs === 1 ? "1 limb" : `${limbs} limbs`}${size}`;
}

async function formulaFunction(field: ChosenField, formula: string, subject: Subject): Promise<StatedFunction> {
  const settings = Object.entries(subject.constants ?? {}).map(([name, value]) => [name, `${value}`]);
  const name = formulaName(formula);
  const constants = settings.map((setting) => setting.join("="));
  return {
    symbol: `${field.name}_${name}`,
    name,
    title: titleOf(`the formula ${name}`, field),
    contract: await formulaContract(field, formula, {
      constants: Object.fromEntries(settings),
      inPlace: subject.inPlace,
    }),
    commandArguments: [
      ...fieldArguments(field, subject),
      ...flagsOf({ word: field.word, formula: basename(formula), constants }),
    ],
  };
}

function operationFunctions(field: ChosenField, ops: readonly string[], subject: Subject): StatedFunction[] {
  if (ops.length === 0) throw badInput("needs a list such as mul,square", { setting: "op" });
  checkOperations(ops, field.strategy, true);
  const settings = { ...contractSettings(subject, field.modulus), inPlace: subject.inPlace ?? true };
  const options = Object.fromEntries(contractOptionNames.map((setting) => [setting, subject[setting]]));
  return ops.map((op) => ({
    symbol: `${field.name}_${op}`,
    name: op,
    title: titleOf(op, field),
    contract: fieldContract(field, op, settings),
    commandArguments: [...fieldArguments(field, subject), ...flagsOf({ word: field.word, op, ...options })],
  }));
}

/** The symbol is the function's own name, unless the subject gives another. */
async function fiatFunction(path: string, subject: Subject): Promise<StatedFunction> {
  const { name, ...signature } = await loadFiatFunction(path, subject.function);
  return {
    symbol: subject.name ?? name,
    name,
    title: `the function ${name} of a Fiat Cryptography IR file`,
    contract: {
      kind: "program",
      arguments: signature.arguments,
      program: signature.program,
      inPlace: subject.inPlace ?? true,
    },
    commandArguments: flagsOf({ ir: basename(path), function: name, name: subject.name }),
  };
}

/** No function if the subject names neither a field nor an IR file. */
export async function statedFunctions(subject: Subject): Promise<{ field?: ChosenField; functions: StatedFunction[] }> {
  checkSubject(subject);
  if (subject.ir !== undefined) return { functions: [await fiatFunction(subject.ir, subject)] };
  if (subject.field === undefined) return { functions: [] };
  const ops = operationNames(subject.op);
  const strategy = subject.strategy ?? (subject.plain ? "montgomery" : undefined);
  const wide = ops.some((op) => laneOperations.includes(op));
  if (wide && subject.word === 32) throw badInput("32 does not go with operations in lanes", { setting: "word" });
  const field = await chooseField(parseField(`${subject.field}`), { ...subject, strategy }, wide);
  if (subject.formula === undefined) return { field, functions: operationFunctions(field, ops, subject) };
  return { field, functions: [await formulaFunction(field, subject.formula, subject)] };
}

const ON_ARRAYS = ["add", "sub", "mul", "scale"];

export const MAX_COUNT = 1024;

/** One operation on each of so many elements. */
export async function statedBatch(subject: Subject, width: number): Promise<Pick<StatedFunction, "name" | "contract">> {
  const [name] = operationNames(subject.op);
  if (subject.field === undefined || subject.op === undefined || !ON_ARRAYS.includes(name)) {
    throw badInput((spell) => `needs ${spell("field")}, and for ${spell("op")} one of ${ON_ARRAYS.join(", ")}`, {
      setting: "count",
    });
  }
  const other = contractOptionNames.find((setting) => subject[setting] !== undefined);
  if (other) throw badInput((spell) => `${spell(other)} does not go with ${spell("count")}`);
  const { modulus, strategy, limbs } = await chooseField(parseField(`${subject.field}`), subject);
  return { name, contract: { kind: "batch", modulus, strategy, limbs, batch: name, width, inPlace: true } };
}

/** For a function that is to be printed under that symbol. */
export function checkOwnSymbol({ symbol, contract }: StatedFunction, { name }: Subject): void {
  if (contract.kind === "program") checkSymbol(symbol, name === undefined ? "the function" : "--name");
}

/** Word programs that are proved to meet the contract, the best guess first. The contract may come from a record. */
export async function variantsOf(contract: Contract, avx512 = false): Promise<readonly Variant[]> {
  if (contract.kind === "program") {
    const program = programSchema.parse(JSON.parse(stringify(contract.program)));
    return [{ name: "as given", program, live: program }];
  }
  const { arguments: signature, variants } = await synthesize(contract, avx512);
  if (contract.kind === "lanes") return variants.map((variant) => inLanes(signature, variant));
  const limbs = contract.kind === "batch" ? contract.limbs : LADDER_LIMBS;
  return variants.map(({ groups, ...variant }) =>
    groups && variant.features?.includes("AVX2") ? inBatch(signature, limbs, variant, groups) : variant,
  );
}
