/** The arguments that choose a field, its representation and its operations. */

import { type Command, Option } from "commander";
import {
  type FieldInfo,
  fieldInfo,
  laneOperations,
  montgomeryOperations,
  operationsOf,
  type Strategy,
  strategies,
} from "../fields/contracts.js";
import { checkIdentifier } from "../fields/identifiers.js";
import { defaultName, modulusText, parseField } from "../fields/modulus.js";
import { badInput, quoted } from "../system/failure.js";
import { parseWholeNumber } from "./search-options.js";

/** As commander gives them. */
export interface FieldOptions {
  readonly strategy?: Strategy;
  readonly limbs?: string;
  readonly name?: string;
  readonly plain?: boolean;
  readonly op?: string;
}

export interface ChosenField extends FieldInfo {
  /** What symbols and files start with. */
  readonly name: string;
  /** The arguments that choose this field again, whatever the defaults become. */
  readonly commandArguments: readonly string[];
}

export const fieldHelp = 'a name such as p256 or curve25519, or a prime such as "2^255 - 19"';

export function addFieldOptions(command: Command): Command {
  return command
    .addOption(new Option("--strategy <name>", "representation (default: by the prime's shape)").choices(strategies))
    .option("--limbs <count>", "number of limbs, where the strategy leaves a choice");
}

export async function chooseField(text: string, options: FieldOptions): Promise<ChosenField> {
  const prime = parseField(text);
  const name = options.name === undefined ? defaultName(prime) : checkIdentifier(options.name, "--name");
  const limbs = options.limbs === undefined ? undefined : parseWholeNumber(options.limbs, "--limbs", 1, 64);
  const strategy = options.strategy ?? (options.plain ? "montgomery" : undefined);
  const inLanes = operationList(options.op).some((op) => laneOperations.includes(op));
  const field = await fieldInfo({ modulus: prime.modulus, strategy, limbs }, inLanes);
  const commandArguments = [
    ...[prime.name ?? modulusText(prime.modulus), "--strategy", field.strategy],
    ...(limbs === undefined ? [] : ["--limbs", `${limbs}`]),
    ...(options.name === undefined ? [] : ["--name", name]),
  ];
  return { ...field, name, commandArguments };
}

/** Commander's parser for --op, which may be repeated. */
export function collectOperations(list: string, earlier?: string): string {
  return earlier === undefined ? list : `${earlier},${list}`;
}

export const operationsHelp = "operations, such as mul,square,add,sub (default: mul,square)";

function operationList(list = "mul,square"): string[] {
  return list
    .toLowerCase()
    .replaceAll("-", "_")
    .split(/[\s,]+/)
    .filter((op) => op !== "");
}

/** With `mayUseLanes`, they may all be operations in four lanes. */
export function parseOperations(list: string | undefined, strategy: Strategy, mayUseLanes = false): string[] {
  const known = [...operationsOf(strategy), ...(mayUseLanes ? laneOperations : [])];
  const ops = operationList(list);
  if (ops.length === 0) throw badInput("--op needs a list such as mul,square");
  for (const op of ops.filter((op) => !known.includes(op))) {
    if (montgomeryOperations.includes(op)) throw badInput(`${op} needs --strategy montgomery, not ${strategy}`);
    if (laneOperations.includes(op)) throw badInput(`${op} is not part of a library; \`fieldsmith tune\` writes it`);
    if (/^(inv|sqrt)/.test(op)) throw badInput(`${quoted(op)} is not straight-line code; \`fieldsmith lib\` writes it`);
    throw badInput(`unknown operation ${quoted(op)}: choose from ${known.join(", ")}`);
  }
  const [wide, plain] = [true, false].map((inLanes) => ops.find((op) => laneOperations.includes(op) === inLanes));
  if (wide && plain) throw badInput(`${wide} has other limbs than ${plain}; ask for them in separate commands`);
  return [...new Set(ops)];
}

/** A command as it could be typed into a shell. */
export function commandText(args: readonly string[]): string {
  const word = (arg: string) => (/^[\w.,:=/+-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`);
  return ["fieldsmith", ...args.map(word)].join(" ");
}
