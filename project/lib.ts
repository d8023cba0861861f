/** `lib`: the recipe of one library comes from a command's options. */

import { join } from "node:path";
import { ASSEMBLY_FILES, type AssemblyFile } from "../emitter/assembly/msvc.js";
import { chooseField, type FieldOptions, fiatField } from "../fields/choice.js";
import type { ApiName } from "../fields/library.js";
import { parseField } from "../fields/modulus.js";
import { badInput, notCertified } from "../system/failure.js";
import { commandText, durationText, fieldArguments, flagsOf, searchArguments } from "./command-line.js";
import { languages } from "./languages/index.js";
import type { LanguageName } from "./languages/language.js";
import type { Events } from "./project.js";
import { type LibrarySummary, libraryRecipe } from "./recipes/library.js";
import { buildRecorded, delivered, type SearchOptions, searchOf } from "./search-options.js";

/** When no budget is given: nearly all of a program's time goes to mul and square. */
export const DEFAULT_SECONDS = 10;
export const DEFAULT_OTHER_SECONDS = 0.3;

export interface LibRequest extends FieldOptions, SearchOptions {
  readonly field: bigint | string;
  readonly out: string;
  readonly api?: ApiName;
  readonly language?: LanguageName;
  /** The budget of each function but mul and square. */
  readonly otherSeconds?: number;
  readonly assembly?: readonly AssemblyFile[];
  readonly framePointer?: boolean;
}

export async function lib(request: LibRequest, events: Events) {
  const { api = "default", language = "c", framePointer = false, signal } = request;
  const search = searchOf(request, DEFAULT_SECONDS);
  const isUnbudgeted = request.seconds === undefined && request.evaluations === undefined;
  const other = request.otherSeconds ?? (isUnbudgeted ? DEFAULT_OTHER_SECONDS : undefined);
  const assembly = ASSEMBLY_FILES.filter((file) => request.assembly?.includes(file));
  if (assembly.length > 0 && (language !== "c" || request.word === 32)) {
    throw badInput("goes only with a C header on 64-bit limbs", { setting: "assembly" });
  }
  const prime = parseField(`${request.field}`);
  const isUnchosen = [request.strategy, request.limbs, request.word].every((choice) => choice === undefined);
  const fitsHalfWord = isUnchosen && api === "default" && assembly.length === 0 && prime.modulus >> 32n === 0n;
  const options = fitsHalfWord ? ({ ...request, strategy: "montgomery", word: 32 } as const) : request;
  const { word } = options;
  const field = await (api === "fiat" ? fiatField : chooseField)(prime, options);
  const command = commandText([
    ...["lib", ...fieldArguments(field, options)],
    ...flagsOf({ language: language !== "c" && language, word }),
    ...flagsOf({ api: api === "fiat" && api, assembly: assembly.length > 0 && assembly.join(","), framePointer }),
    ...searchArguments(search),
    ...flagsOf({ otherSeconds: other !== undefined && durationText(other) }),
  ]);
  const { name, modulus, strategy, limbs } = field;
  const { checkName, hasFolder } = languages[language];
  checkName?.(name);
  const out = hasFolder && request.out !== "" ? join(request.out, name) : request.out;
  const recipe = await libraryRecipe({
    kind: "library",
    name,
    api,
    language,
    word,
    field: { modulus, strategy, limbs },
    command,
    framePointer,
    assembly,
  });

  const otherBudget = other === undefined ? search.budget : { seconds: other };
  const building = { ...search, out, otherBudget, compare: false, signal };
  const { refusals, interrupted } = await buildRecorded(new Map([[name, recipe]]), building, events);
  if (refusals.length > 0) throw notCertified(refusals.map(({ reason }) => reason).join("\n"));
  return { ...delivered<LibrarySummary>(out, recipe), interrupted };
}
