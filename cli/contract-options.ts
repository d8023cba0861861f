/** The options that turn an operation's default contract into another. */

import type { Command } from "commander";
import { type ContractSettings, type Form, namedForms } from "../fields/contracts.js";
import { parseBound, parseInteger } from "../fields/expression.js";
import { badInput, quoted } from "../system/failure.js";
import { parseWholeNumber } from "./search-options.js";

/** As commander gives them. */
export interface ContractOptions {
  readonly input?: readonly string[];
  readonly output?: string;
  readonly plain?: boolean;
  readonly productBound?: boolean;
  readonly bigEndian?: boolean;
  readonly constant?: string;
  readonly bits?: string;
}

const formSyntax = `${namedForms.join(", ")}, below:BOUND or limbs:MAX[,MAX...]`;

export function addContractOptions(command: Command): Command {
  const collect = (form: string, earlier: readonly string[] = []): string[] => [...earlier, form];
  return command
    .option("--input <form>", `bounds of the inputs, or of each if repeated: ${formSyntax}`, collect)
    .option("--output <form>", "bounds of the result, in the same forms")
    .option("--plain", "full limbs below p that are not in Montgomery form")
    .option("--product-bound", "mul and square take any words with a * b <= R * p")
    .option("--big-endian", "bytes have the most significant first")
    .option("--constant <number>", "the multiplier of mul_small, in place of its last argument")
    .option("--bits <count>", "the word width of addcarryx and subborrowx (default: 64)");
}

function parseForm(text: string, flag: string, modulus: bigint): Form {
  const named = namedForms.find((name) => name === text);
  if (named) return named;
  const [, kind, value] = /^(below|limbs):(.+)$/s.exec(text) ?? [];
  if (kind === "below") return { below: parseBound(value, modulus) };
  if (kind === "limbs") return { limbs: value.split(",").map((maximum) => parseInteger(maximum)) };
  throw badInput(`${flag} needs ${formSyntax}, not ${quoted(text)}`);
}

/** Holds only what the user gave. The checker refuses a setting that does not apply to the operation. */
export function contractSettings(options: ContractOptions, modulus: bigint): ContractSettings {
  const { input, output, plain, productBound, bigEndian, constant, bits } = options;
  return {
    ...(input && { input: input.map((form) => parseForm(form, "--input", modulus)) }),
    ...(output !== undefined && { output: parseForm(output, "--output", modulus) }),
    ...(plain && { plain }),
    ...(productBound && { productBound }),
    ...(bigEndian && { bigEndian }),
    ...(constant !== undefined && { constant: parseInteger(constant) }),
    ...(bits !== undefined && { bits: parseWholeNumber(bits, "--bits", 1, 64) }),
  };
}
