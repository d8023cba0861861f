/** From a formula file and a field to a contract, which `synthesize`, `describe` and `certify` take like any other. */

import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { badInput, quoted } from "../../system/failure.js";
import { readInput } from "../../system/files.js";
import type { FieldChoice } from "../contracts.js";
import { type Constants, parseFormula } from "./parse.js";
import type { FormulaContract } from "./syntax.js";

export type { Constants } from "./parse.js";
export type { FormulaContract } from "./syntax.js";

const providedFolder = fileURLToPath(new URL("../../../formulas", import.meta.url));
const extension = ".formula";
const maxBytes = 1 << 20;

export interface FormulaSettings {
  readonly constants?: Constants;
  /** False forbids what the file allows. */
  readonly inPlace?: boolean;
}

export function providedFormulas(): string[] {
  const files = readdirSync(providedFolder).filter((file) => file.endsWith(extension));
  return files.map((file) => file.slice(0, -extension.length)).sort();
}

/** A provided name wins over a file of that name, which is then "./name". */
export function formulaPath(nameOrPath: string): string {
  if (!/^\w+$/.test(nameOrPath)) return nameOrPath;
  const provided = providedFormulas();
  if (provided.includes(nameOrPath)) return join(providedFolder, nameOrPath + extension);
  if (existsSync(nameOrPath)) return nameOrPath;
  throw badInput(`${quoted(nameOrPath)} is no file and no provided formula; those are ${provided.join(", ")}`);
}

export function contractOfText(
  { modulus, strategy, limbs, word }: FieldChoice,
  text: string,
  source: string,
  { constants, inPlace = true }: FormulaSettings = {},
): FormulaContract {
  const { formula, disjoint } = parseFormula(text, source, modulus, constants);
  return { kind: "formula", modulus, strategy, limbs, ...(word && { word }), inPlace: inPlace && !disjoint, formula };
}

export async function formulaContract(
  field: FieldChoice,
  nameOrPath: string,
  settings?: FormulaSettings,
): Promise<FormulaContract> {
  return contractOfText(field, await readInput(formulaPath(nameOrPath), maxBytes), nameOrPath, settings);
}

/** What follows the field's name in the symbol: the file's name without its extension. */
export function formulaName(nameOrPath: string): string {
  const name = parse(nameOrPath).name.replace(/\W+/g, "_").slice(0, 60);
  return /[a-z\d]/i.test(name) ? name : "formula";
}
