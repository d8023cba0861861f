/** From a `[[field]]` to its recipe, so that every complaint names a line. */

import { posix, resolve } from "node:path";
import { type ChosenField, checkOperations, chooseField, fiatField, operationNames } from "../../fields/choice.js";
import { formulaContract, formulaName, providedFormulas } from "../../fields/formula/index.js";
import { parseField } from "../../fields/modulus.js";
import type { Frame } from "../../ir/kernel.js";
import { badInput, isFailure } from "../../system/failure.js";
import type { Recipe } from "../recipe.js";
import { apiOf, checkNames, fieldRecipe, type Member, operationMembers } from "../recipes/field.js";
import type { FieldEntry, FormulaUse, Manifest } from "./manifest.js";
import { keyOf } from "./settings.js";

const EXTENSIONS = { header: "h", gnu: "S", nasm: "asm" } as const;

function checkedOutputs({ path: file }: Manifest, { settings, lines }: FieldEntry) {
  const { outputs = ["header"], instruction_sets: sets = ["adx", "baseline"], convention = "sysv" } = settings;
  const refusal = (key: string, reason: string) => badInput(reason, { file, line: lines[key] });
  if (sets.length === 0) throw refusal("instruction_sets", "instruction_sets is empty");
  if (convention === "win64" && outputs.includes("header")) {
    throw refusal("convention", 'the convention win64 needs outputs = ["nasm"] or ["gnu"]');
  }
  if (convention === "win64" && settings.red_zone) throw refusal("red_zone", "the convention win64 has no red zone");
  if (settings.api !== undefined && !outputs.includes("header")) throw refusal("api", 'api needs the output "header"');
  const redZone = settings.red_zone ?? (convention === "sysv" && !outputs.includes("header"));
  const frame: Frame = { convention, framePointer: settings.frame_pointer ?? false, redZone };
  return { outputs, frame, instructionSets: (["adx", "baseline"] as const).filter((set) => sets.includes(set)) };
}

async function formulaMember(
  folder: string,
  field: ChosenField,
  { file, name, constants }: FormulaUse,
): Promise<Member> {
  const source = providedFormulas().includes(file) ? file : resolve(folder, file);
  return { name: name ?? formulaName(file), contract: await formulaContract(field, source, { constants }), hot: true };
}

export async function tableRecipe(manifest: Manifest, entry: FieldEntry): Promise<Recipe> {
  const { name, prime, settings, lines } = entry;
  /** Runs `action`, and blames the first of those keys that the table has for any bad input. */
  const blame = async <T>(keys: readonly string[], action: () => T | Promise<T>): Promise<T> => {
    try {
      return await action();
    } catch (error) {
      if (!isFailure(error, "usage")) throw error;
      const key = [keyOf(error.place.setting ?? ""), ...keys].find((each) => Object.hasOwn(lines, each));
      throw badInput(error.spelled(keyOf), { file: manifest.path, line: key === undefined ? entry.line : lines[key] });
    }
  };

  const { outputs, frame, instructionSets } = checkedOutputs(manifest, entry);
  const choose = settings.api === "fiat" ? fiatField : chooseField;
  const options = { name, strategy: settings.strategy, limbs: settings.limbs };
  const field = await blame(["limbs", "strategy", "prime"], () => choose(parseField(prime), options));
  const ops = operationNames(settings.ops);
  // A header's inversion has kernels of its own, which "inv" stands for.
  const hasInversion = outputs.includes("header") && settings.api !== "fiat";
  const single = ops.filter((op) => !(hasInversion && op === "inv"));
  await blame(["ops"], () => checkOperations(single, field.strategy));
  const api = outputs.includes("header") ? await blame(["api"], () => apiOf(field, settings.api)) : undefined;

  const members = operationMembers(field, ops, api);
  await blame(["ops"], () => checkNames(members, api));
  for (const use of settings.formulas ?? []) {
    members.push(await blame(["formulas"], () => formulaMember(manifest.folder, field, use)));
  }
  await blame(["formulas"], () => checkNames(members, api));
  const paths = outputs.map((output) => posix.join(settings.folder ?? "", `${name}.${EXTENSIONS[output]}`));
  const plan = { field, api, members, instructionSets, frame, paths, command: "fieldsmith retune" };
  return blame(["formulas", "ops"], () => fieldRecipe(plan));
}
