/** The recipe of `lib`: a field's library, perhaps with assembly files, and its record. */

import { implementationName } from "../../emitter/kernels.js";
import { chooseField } from "../../fields/choice.js";
import { parseField } from "../../fields/modulus.js";
import { version } from "../../system/version.js";
import { languages } from "../languages/index.js";
import { headerFrame, isAssemblyFile, type KernelJob, type Outcome, type Recipe } from "../recipe.js";
import { racesOf, resultFor } from "../store/choice.js";
import { sha256 } from "../store/format.js";
import { type LibraryRequest, RECORD_VERSIONS } from "../store/record.js";
import { fieldRecipe } from "./field.js";
import { inWordSizes, type Member, operationMembers, SCALAR_SETS } from "./members.js";

/** The general code of each instruction set, with its cycles where it has won. */
function kernelSummary(library: string, { name, contract }: Member, job: KernelJob, { files, storedOf }: Outcome) {
  const stored = storedOf(job);
  const results = job.instructionSets.flatMap((set) => resultFor(stored, set) ?? []);
  const ofField = ["kind", "modulus", "strategy", "limbs"];
  return {
    name,
    operation: Object.fromEntries(Object.entries(contract).filter(([key]) => !ofField.includes(key))),
    implementations: results.map(({ id, instructionSet, variant, kernel }) => ({
      instructionSet,
      symbol: implementationName(library, name, instructionSet),
      embeddedSymbol: files
        .filter(({ path }) => !isAssemblyFile(path))
        .flatMap(({ functions }) => functions)
        .find((placed) => placed.kernel === kernel)?.symbol,
      variant,
      cycles: racesOf(stored, instructionSet).find(({ winner }) => winner === id)?.cycles[id],
    })),
    hints: Object.fromEntries(results.map(({ variant, program }) => [variant, program])),
  };
}

function summaryOf(request: LibraryRequest, members: readonly Member[], jobs: readonly KernelJob[], outcome: Outcome) {
  return {
    version: RECORD_VERSIONS.lib,
    ...request,
    fieldsmith: version,
    cpu: jobs.flatMap((job) => outcome.storedOf(job).races).at(0)?.model,
    files: outcome.files.map(({ path, text, functions, isForMsvc }) => {
      const { convention, redZone } = functions.at(0)?.kernel.frame ?? {};
      return { name: path, convention: isForMsvc ? ("win64" as const) : convention, redZone, sha256: sha256(text) };
    }),
    kernels: members.flatMap((member, i) =>
      member.inline ? [] : kernelSummary(request.name, member, jobs[i], outcome),
    ),
  };
}

export type LibrarySummary = ReturnType<typeof summaryOf>;

export async function libraryRecipe(request: LibraryRequest): Promise<Recipe> {
  const { name, field: given, word, api, command, assembly } = request;
  const language = languages[request.language];
  const field = await chooseField(parseField(`0x${given.modulus.toString(16)}`), { ...given, name, word });
  const sizes = await inWordSizes(field, request, (each, hasAssembly) =>
    operationMembers(each, ["mul", "square"], api, language, hasAssembly ? SCALAR_SETS : []),
  );
  const recipe = await fieldRecipe({
    ...sizes,
    output: { language, folder: "" },
    instructionSets: SCALAR_SETS,
    frame: headerFrame("sysv", request.framePointer),
    assemblyPaths: assembly.includes("sysv") ? [`${name}.S`] : [],
    win64Path: assembly.includes("win64") ? `${name}_win64.asm` : undefined,
    hasMsvcFile: assembly.includes("msvc"),
    command,
    record: `${name}.json`,
  });
  return { ...recipe, summary: (outcome) => summaryOf(request, sizes.wide?.members ?? [], recipe.jobs, outcome) };
}
