/** `--formula` and `--set`, which `tune`, `synth` and `check` share. */

import { basename, parse } from "node:path";
import { type Command, Option } from "commander";
import type { FieldChoice } from "../fields/contracts.js";
import { type FormulaContract, formulaContract } from "../fields/formula/index.js";
import { badInput, quoted } from "../system/failure.js";

/** As commander gives them. */
export interface FormulaOptions {
  readonly formula?: string;
  readonly set?: readonly string[];
  readonly alias?: boolean;
}

/** The options of single operations. A formula file says these things itself. */
const replaced = ["op", "input", "output", "plain", "productBound", "bigEndian", "constant", "bits", "ir"];

export function addFormulaOptions(command: Command): Command {
  const collect = (setting: string, earlier: readonly string[] = []): string[] => [...earlier, setting];
  const formula = new Option(
    "--formula <file>",
    "a formula file, or a provided one such as ladder_step, in place of --op",
  );
  return command
    .addOption(formula.conflicts(replaced))
    .option("--set <name=value>", "a constant of the formula; may be repeated", collect)
    .hook("preAction", (invoked) => {
      const { formula, set } = invoked.opts<FormulaOptions>();
      if (set !== undefined && formula === undefined) throw badInput("--set needs --formula");
    });
}

/** What follows the field's name in the symbol: the file's name without its extension. */
export function formulaName(nameOrPath: string): string {
  const name = parse(nameOrPath).name.replace(/\W+/g, "_").slice(0, 60);
  return /[a-z\d]/i.test(name) ? name : "formula";
}

export function formulaArguments(nameOrPath: string, { set = [] }: FormulaOptions): string[] {
  return ["--formula", basename(nameOrPath), ...set.flatMap((setting) => ["--set", setting])];
}

export function chosenFormula(
  field: FieldChoice,
  nameOrPath: string,
  options: FormulaOptions,
): Promise<FormulaContract> {
  const settings = (options.set ?? []).map((setting) => {
    const [, name, value] = /^\s*(\w+)\s*=(.*)$/s.exec(setting) ?? [];
    if (name === undefined) throw badInput(`--set needs NAME=VALUE, not ${quoted(setting)}`);
    return [name, value];
  });
  return formulaContract(field, nameOrPath, { constants: Object.fromEntries(settings), inPlace: options.alias });
}
