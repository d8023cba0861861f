/** Synthesizes operations and runs every variant against the model. */

import assert from "node:assert/strict";
import {
  type ContractSettings,
  type FieldChoice,
  type FieldInfo,
  fieldContract,
  fieldInfo,
  operationsOf,
  type Synthesis,
  synthesizeAll,
} from "../../fields/contracts.js";
import { evaluate } from "../../ir/evaluate.js";
import { stringify } from "../../ir/json.js";
import { isRead, isWritten } from "../../ir/program.js";
import { byArgument, type Case, isRight } from "../../project/self-test/operations.js";
import { sampleInputs } from "../../project/self-test/samples.js";

export type Synthesized = Case & Synthesis;

export function contractOf({ field, op, settings }: Case) {
  return fieldContract(field, op, settings);
}

/** Every operation of the field, and the settings that a library uses. */
export function casesOf(field: FieldInfo): Case[] {
  const withSettings: [string, ContractSettings][] = [
    ["from_bytes", { bigEndian: true }],
    ["to_bytes", { bigEndian: true }],
    ["is_canonical", { bigEndian: true }],
    ["to_bytes", { plain: true }],
    ["mul_small", { constant: 121666n }],
    ["addcarryx", { bits: field.word === 32 ? 26 : 51 }],
    ["subborrowx", { bits: field.word === 32 ? 26 : 51 }],
  ];
  return [
    ...operationsOf(field.strategy).map((op) => ({ field, op, settings: {} })),
    ...withSettings.map(([op, settings]) => ({ field, op, settings })),
  ];
}

export async function synthesizeCases(cases: readonly Case[]): Promise<Synthesized[]> {
  return (await synthesizeAll(cases.map(contractOf))).map((synthesis, i) => ({ ...cases[i], ...synthesis }));
}

export function isRightAnswer(operation: Synthesized, inputs: readonly bigint[], outputs: readonly bigint[]): boolean {
  const args = operation.arguments;
  return isRight(operation, byArgument(args.filter(isRead), inputs), byArgument(args.filter(isWritten), outputs));
}

export function assertVariantsAreRight(operation: Synthesized, samples: number): void {
  for (const inputs of [operation.example, ...sampleInputs(operation, operation.arguments, samples)]) {
    for (const { name, live } of operation.variants) {
      if (isRightAnswer(operation, inputs, evaluate(live, inputs))) continue;
      assert.fail(`${operation.op} ${stringify(operation.settings)} (${name}) is wrong on ${stringify(inputs)}`);
    }
  }
}

export async function exerciseField(choice: FieldChoice, samples: number): Promise<Synthesized[]> {
  const operations = await synthesizeCases(casesOf(await fieldInfo(choice)));
  for (const operation of operations) assertVariantsAreRight(operation, samples);
  return operations;
}
