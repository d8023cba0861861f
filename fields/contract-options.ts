/** The options that turn an operation's default contract into another. */

import { badInput, quoted } from "../system/failure.js";
import { type ContractSettings, type Form, namedForms } from "./contracts.js";
import { parseBound, parseInteger } from "./expression.js";

export interface ContractOptions {
  readonly input?: readonly string[];
  readonly output?: string;
  readonly plain?: boolean;
  readonly productBound?: boolean;
  readonly bigEndian?: boolean;
  readonly constant?: bigint | string;
  readonly bits?: number;
}

export const contractOptionNames = [
  "input",
  "output",
  "constant",
  "bits",
  "plain",
  "productBound",
  "bigEndian",
] as const;

export const formSyntax = `${namedForms.join(", ")}, below:BOUND or limbs:MAX[,MAX...]`;

function parseForm(text: string, setting: string, modulus: bigint): Form {
  const named = namedForms.find((name) => name === text);
  if (named) return named;
  const [, kind, value] = /^(below|limbs):(.+)$/s.exec(text) ?? [];
  if (kind === "below") return { below: parseBound(value, modulus) };
  if (kind === "limbs") return { limbs: value.split(",").map((maximum) => parseInteger(maximum)) };
  throw badInput(`needs ${formSyntax}, not ${quoted(text)}`, { setting });
}

/** Holds only what the user gave. The checker refuses a setting that does not apply to the operation. */
export function contractSettings(options: ContractOptions, modulus: bigint): ContractSettings {
  const { input, output, plain, productBound, bigEndian, constant, bits } = options;
  return {
    ...(input && { input: input.map((form) => parseForm(form, "input", modulus)) }),
    ...(output !== undefined && { output: parseForm(output, "output", modulus) }),
    ...(plain && { plain }),
    ...(productBound && { productBound }),
    ...(bigEndian && { bigEndian }),
    ...(constant !== undefined && { constant: typeof constant === "bigint" ? constant : parseInteger(constant) }),
    ...(bits !== undefined && { bits }),
  };
}
