/** From a `[[field]]` to its recipe, so that every complaint names a line. */

import { posix, resolve } from "node:path";
import { type ChosenField, checkOperations, chooseField, fiatField, operationNames } from "../../fields/choice.js";
import { formulaContract, formulaName, providedFormulas } from "../../fields/formula/index.js";
import { parseField } from "../../fields/modulus.js";
import type { Frame } from "../../ir/kernel.js";
import { badInput, isFailure } from "../../system/failure.js";
import { languages } from "../languages/index.js";
import type { Recipe } from "../recipe.js";
import { fieldRecipe, outlineOf } from "../recipes/field.js";
import {
  checkNames,
  inWordSizes,
  type Member,
  type Members,
  operationMembers,
  SCALAR_SETS,
} from "../recipes/members.js";
import type { FieldEntry, FormulaUse, Manifest } from "./manifest.js";
import { keyOf } from "./settings.js";

const EXTENSIONS = { gnu: "S", nasm: "asm" } as const;

function checkedOutputs({ path: file }: Manifest, { settings, lines }: FieldEntry) {
  const { outputs = ["header"], instruction_sets: sets = ["adx", "baseline"], convention = "sysv" } = settings;
  const refusal = (key: string, reason: string) => badInput(reason, { file, line: lines[key] });
  if (sets.length === 0) throw refusal("instruction_sets", "instruction_sets is empty");
  if (convention === "win64" && outputs.includes("header")) {
    throw refusal("convention", 'the convention win64 needs outputs = ["nasm"] or ["gnu"]');
  }
  if (convention === "win64" && settings.red_zone) throw refusal("red_zone", "the convention win64 has no red zone");
  for (const key of ["api", "language", "msvc"] as const) {
    if (settings[key] !== undefined && !outputs.includes("header"))
      throw refusal(key, `${key} needs the output "header"`);
  }
  if (settings.msvc && settings.red_zone) throw refusal("red_zone", "msvc is for Windows, which has no red zone");
  if (settings.msvc || outputs.some((output) => output !== "header")) {
    if (settings.word === 32) throw refusal("word", "assembly files need 64-bit limbs");
    if ((settings.language ?? "c") !== "c") throw refusal("language", "assembly files go only with a C header");
  }
  if (settings.red_zone && (settings.language ?? "c") !== "c") throw refusal("red_zone", "only C may use the red zone");
  if (settings.language === "rust" && !sets.includes("baseline")) {
    throw refusal("instruction_sets", "a crate needs the instruction set baseline");
  }
  const redZone = settings.red_zone ?? (convention === "sysv" && !outputs.includes("header"));
  const frame: Frame = { convention, framePointer: settings.frame_pointer ?? false, redZone };
  return { outputs, frame, instructionSets: SCALAR_SETS.filter((set) => sets.includes(set)) };
}

async function formulaMember(
  folder: string,
  field: ChosenField,
  { file, name, constants }: FormulaUse,
): Promise<Member> {
  const source = providedFormulas().includes(file) ? file : resolve(folder, file);
  return {
    name: name ?? formulaName(file),
    contract: await formulaContract(field, source, { constants }),
    hot: true,
    inline: field.word === 32,
  };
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
  const options = { name, strategy: settings.strategy, limbs: settings.limbs, word: settings.word };
  const field = await blame(["limbs", "strategy", "prime"], () => choose(parseField(prime), options));
  const ops = operationNames(settings.ops);
  // A header's inversion and its slices have kernels of their own, which "inv" and "slices" stand for.
  const hasProcedures = outputs.includes("header") && settings.api !== "fiat";
  const single = ops.filter((op) => !(hasProcedures && ["inv", "slices"].includes(op)));
  await blame(["ops"], () => checkOperations(single, field.strategy));
  const api = outputs.includes("header") ? (settings.api ?? "default") : undefined;
  const language = languages[settings.language ?? "c"];
  await blame(["name", "language"], () => language.checkName?.(name));

  const membersOf = async (each: ChosenField, hasAssembly: boolean): Promise<Members> => {
    const own = await blame(["api"], () =>
      operationMembers(each, ops, api, language, hasAssembly ? instructionSets : []),
    );
    const takenNames = () => language.takenNames(outlineOf({ [hasAssembly ? "wide" : "narrow"]: own }));
    await blame(["ops"], () => checkNames(own, takenNames));
    const members = [...own.members];
    for (const use of settings.formulas ?? []) {
      members.push(await blame(["formulas"], () => formulaMember(manifest.folder, each, use)));
    }
    await blame(["formulas"], () => checkNames({ ...own, members }, takenNames));
    return { ...own, members };
  };
  const sizes = await inWordSizes(field, { api, word: settings.word }, membersOf);
  const inFolder = (path: string) => posix.join(settings.folder ?? "", path);
  const output = api && { language, folder: inFolder(language.hasFolder ? name : "") };
  const assemblyPaths = outputs.flatMap((each) => (each === "header" ? [] : inFolder(`${name}.${EXTENSIONS[each]}`)));
  const plan = {
    ...sizes,
    output,
    instructionSets,
    frame,
    assemblyPaths,
    hasMsvcFile: settings.msvc,
    command: "fieldsmith retune",
  };
  return blame(["formulas", "ops"], () => fieldRecipe(plan));
}
