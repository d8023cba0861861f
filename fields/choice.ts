/** A field as a user chooses it: its prime, its representation, its name and its operations. */

import { badInput, quoted } from "../system/failure.js";
import {
  type FieldInfo,
  fieldInfo,
  laneOperations,
  montgomeryOperations,
  operationsOf,
  type Strategy,
  type WordBits,
} from "./contracts.js";
import { fiatName, fiatStrategies } from "./fiat-fields.js";
import { checkIdentifier } from "./identifiers.js";
import { defaultName, type Prime } from "./modulus.js";

export interface FieldOptions {
  readonly strategy?: Strategy;
  readonly limbs?: number;
  readonly name?: string;
  readonly word?: WordBits;
}

export interface ChosenField extends FieldInfo {
  readonly prime: Prime;
  /** What symbols and files start with. */
  readonly name: string;
}

export async function chooseField(prime: Prime, options: FieldOptions, inLanes = false): Promise<ChosenField> {
  const name = options.name === undefined ? defaultName(prime) : checkIdentifier(options.name, "--name");
  const word = options.word === 32 ? options.word : undefined;
  return { ...(await fieldInfo({ ...options, word, modulus: prime.modulus }, inLanes)), prime, name };
}

/** With Fiat Cryptography's name and strategy as the defaults. */
export async function fiatField(prime: Prime, options: FieldOptions): Promise<ChosenField> {
  const { strategy: byShape } = await fieldInfo({ modulus: prime.modulus });
  const [first, fallback] = options.strategy ? [options.strategy] : fiatStrategies(prime, byShape);
  const field = await chooseField(prime, { ...options, strategy: first }).catch((error) =>
    fallback ? chooseField(prime, { ...options, strategy: fallback }) : Promise.reject(error),
  );
  return { ...field, name: options.name ?? fiatName(prime, field.strategy) };
}

/** What a 32-bit target takes in place of a field on 64-bit limbs. */
export function narrowField({ prime, name, strategy }: ChosenField): Promise<ChosenField> {
  return chooseField(prime, { name, word: 32, strategy: strategy === "montgomery" ? strategy : undefined });
}

/** The names in lists such as "mul, Square". */
export function operationNames(lists: readonly string[] = ["mul", "square"]): string[] {
  const names = lists.flatMap((list) =>
    list
      .toLowerCase()
      .replaceAll("-", "_")
      .split(/[\s,]+/),
  );
  return [...new Set(names.filter((op) => op !== ""))];
}

/** With `mayUseLanes`, they may all be operations in four lanes. */
export function checkOperations(ops: readonly string[], strategy: Strategy, mayUseLanes = false): void {
  const known = [...operationsOf(strategy), ...(mayUseLanes ? laneOperations : [])];
  for (const op of ops.filter((each) => !known.includes(each))) {
    if (montgomeryOperations.includes(op))
      throw badInput((spell) => `${op} needs ${spell("strategy")} montgomery, not ${strategy}`);
    if (laneOperations.includes(op)) throw badInput(`${op} is not part of a library; \`fieldsmith tune\` writes it`);
    if (/^(inv|sqrt)/.test(op)) throw badInput(`${quoted(op)} is not straight-line code; \`fieldsmith lib\` writes it`);
    throw badInput(`unknown operation ${quoted(op)}: choose from ${known.join(", ")}`);
  }
  const [wide, plain] = [true, false].map((inLanes) => ops.find((op) => laneOperations.includes(op) === inLanes));
  if (wide && plain) throw badInput(`${wide} has other limbs than ${plain}; ask for them in separate commands`);
}
