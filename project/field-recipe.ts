/** The recipe of a `[[field]]`: a whole library as one header, assembly files, or both. */

import { posix, resolve } from "node:path";
import { type ChosenField, chooseField, parseOperations } from "../cli/field-options.js";
import { formulaName } from "../cli/formula-options.js";
import { apiOf, fiatField } from "../cli/lib/api.js";
import { fieldTitle, headerTitle } from "../cli/lib/printing.js";
import { provableVariants } from "../cli/provable-variants.js";
import { gnuFile, nasmFile, platformLines } from "../emitter/assembly/files.js";
import { forwarding, kernel, parseSignature } from "../emitter/c/library/api.js";
import { type Api, type HeaderKernel, headerText, implementationName } from "../emitter/c/library/print.js";
import { parameter } from "../emitter/c/text.js";
import { describeAll, type FieldContract, fieldContract, synthesize } from "../fields/contracts.js";
import { type FormulaContract, formulaContract, providedFormulas } from "../fields/formula/index.js";
import type { Frame, InstructionSet } from "../ir/kernel.js";
import { badInput, isFailure } from "../system/failure.js";
import { version } from "../system/version.js";
import type { FieldEntry, FormulaUse, Manifest } from "./manifest/manifest.js";
import { errorAt } from "./manifest/toml.js";
import type { KernelJob, OutputFile, Recipe } from "./recipe.js";
import { selfTestField } from "./self-test/field.js";

type Synthesizable = FieldContract | FormulaContract;

interface Subject {
  readonly name: string;
  readonly contract: Synthesizable;
  readonly hot: boolean;
  readonly inline?: boolean;
}

/** The portable C's own helpers have these names. */
const WORD_HELPERS = ["barrier", "mask", "adc", "sbb", "mulx"];

/** Runs `action`, and blames the first of those keys that the table has for any bad input. */
type Blame = <T>(keys: readonly string[], action: () => T | Promise<T>) => Promise<T>;

function blamer({ path }: Manifest, { line, lines }: FieldEntry): Blame {
  return async (keys, action) => {
    try {
      return await action();
    } catch (error) {
      if (!isFailure(error, "usage", "rejected", "damaged")) throw error;
      const message = error.message.replace(/--(strategy|limbs|op)\b/g, (_, key) => (key === "op" ? "ops" : key));
      throw errorAt(path, lines[keys.find((key) => key in lines) ?? ""] ?? line, message);
    }
  };
}

async function checkedOutputs({ settings }: FieldEntry, blame: Blame) {
  const { outputs = ["header"], instruction_sets: sets = ["adx", "baseline"], convention = "sysv" } = settings;
  const refuse = (key: string, message: string) => blame([key], () => Promise.reject(badInput(message)));
  if (sets.length === 0) await refuse("instruction_sets", "instruction_sets is empty");
  if (convention === "win64" && outputs.some((output) => output !== "nasm")) {
    await refuse("convention", 'the convention win64 needs outputs = ["nasm"]');
  }
  if (convention === "win64" && settings.red_zone) await refuse("red_zone", "the convention win64 has no red zone");
  if (settings.api !== undefined && !outputs.includes("header")) await refuse("api", 'api needs the output "header"');
  const redZone = settings.red_zone ?? convention === "sysv";
  const frame: Frame = { convention, framePointer: settings.frame_pointer ?? false, redZone };
  return {
    outputs,
    frame,
    sets: (["adx", "baseline"] as InstructionSet[]).filter((set) => sets.some((s) => s === set)),
  };
}

/** A header has the API's kernels, and the listed operations that the API lacks. */
function operationSubjects(field: ChosenField, ops: readonly string[], api?: Api): Subject[] {
  const own = api?.kernels ?? [];
  const listed = ({ name, operation }: (typeof own)[number]) => ops.includes(name) || ops.includes(operation.op);
  const extra = ops.filter((op) => !own.some(({ name, operation }) => name === op || operation.op === op));
  return [...own, ...extra.map((op) => kernel(op))].map((spec) => {
    const { op, ...options } = spec.operation;
    const inline = spec.role === "inline";
    return { name: spec.name, contract: fieldContract(field, op, options), hot: listed(spec), inline };
  });
}

async function formulaSubject(
  folder: string,
  field: ChosenField,
  { file, name, constants }: FormulaUse,
): Promise<Subject> {
  const source = providedFormulas().includes(file) ? file : resolve(folder, file);
  return { name: name ?? formulaName(file), contract: await formulaContract(field, source, { constants }), hot: true };
}

function checkNames(subjects: readonly Subject[], api?: Api): void {
  const own = api?.kernels.length ?? 0;
  const inC = api ? [...api.functions.map((f) => parseSignature(f.signature).name), "field_implementation"] : [];
  for (const [i, { name }] of subjects.entries()) {
    const helper = api !== undefined && (WORD_HELPERS.includes(name) || inC.includes(`field_${name}`));
    if (i >= own && (helper || subjects.findIndex((subject) => subject.name === name) < i)) {
      throw badInput(`this field already has a function named ${name}${helper ? ", which stays in C" : ""}`);
    }
  }
}

function withExtras(api: Api, kernels: readonly HeaderKernel[]): Api {
  const extras = kernels.slice(api.kernels.length).map(({ name, arguments: args }) => {
    const signature = `void field_${name}(${args.map((argument) => parameter(argument)).join(", ")})`;
    return forwarding(signature, "Its contract is at the top of this file.");
  });
  return { ...api, functions: [...api.functions, ...extras] };
}

function assemblyFunctions(prefix: string, kernels: readonly HeaderKernel[]) {
  return kernels.flatMap(({ name, text, arguments: args, assembly, special = [] }) =>
    [...assembly.map((code) => ({ kernel: code, cpus: [] })), ...special].map(({ kernel: code, cpus }) => {
      const symbol = [implementationName(prefix, name, code.instructionSet), ...cpus.slice(0, 1)].join("_");
      const prototype = `void ${symbol}(${args.map((argument) => parameter(argument)).join(", ")});`;
      const tuned = cpus.length > 0 ? [`The best code for ${cpus.join(", ")}.`] : [];
      return { symbol, kernel: code, comment: [prototype, ...text, ...platformLines(code), ...tuned] };
    }),
  );
}

function title(field: ChosenField, kernels: readonly HeaderKernel[]): string[] {
  const cpus = [...new Set(kernels.flatMap(({ tunedOn = [] }) => tunedOn))].sort();
  return [
    fieldTitle(field.name, field),
    "",
    `Written by Fieldsmith ${version}. Do not edit: \`fieldsmith verify\` certifies it again with its manifest.`,
    "Command: fieldsmith retune",
    cpus.length === 0 ? "Not tuned: this is the search's starting point." : `Tuned on: ${cpus.join(", ")}`,
  ];
}

export async function fieldRecipe(manifest: Manifest, entry: FieldEntry): Promise<Recipe> {
  const { name, prime, settings } = entry;
  const blame = blamer(manifest, entry);
  const { outputs, frame, sets } = await checkedOutputs(entry, blame);
  const options = { name, strategy: settings.strategy, limbs: settings.limbs?.toString(), api: settings.api };
  const choose = settings.api === "fiat" ? fiatField : chooseField;
  const field = await blame(["limbs", "strategy", "prime"], () => choose(prime, options));
  const listed = settings.ops?.length === 0 ? undefined : (settings.ops ?? ["mul", "square"]);
  const ops = await blame(["ops"], () => (listed ? parseOperations(listed.join(","), field.strategy) : []));
  const api = outputs.includes("header") ? await blame(["api"], () => apiOf(prime, field, options)) : undefined;

  const subjects = operationSubjects(field, ops, api);
  await blame(["ops"], () => checkNames(subjects, api));
  for (const use of settings.formulas ?? []) {
    subjects.push(await blame(["formulas"], () => formulaSubject(manifest.folder, field, use)));
  }
  await blame(["formulas"], () => checkNames(subjects, api));
  const descriptions = await blame(["formulas", "ops"], () => describeAll(subjects.map(({ contract }) => contract)));
  const jobs = subjects.map(
    ({ name: own, contract, hot, inline }, i): KernelJob => ({
      symbol: `${name}_${own}`,
      contract,
      arguments: descriptions[i].arguments,
      text: descriptions[i].text,
      instructionSets: inline ? [] : sets,
      hot,
      frame,
      portable: api !== undefined,
      variants: async () => provableVariants({ ...(await synthesize(contract)), contract }),
    }),
  );

  const print: Recipe["print"] = (codeOf) => {
    const kernels = jobs.map((job, i) => codeOf(job, subjects[i].name));
    const file = (extension: string, text: string): OutputFile => ({
      path: posix.join(settings.folder ?? "", `${name}.${extension}`),
      text,
    });
    const opening = title(field, kernels);
    const assembly = () => ({
      header: [...opening, "", "Each function is certified against the contract that stands before it."],
      functions: assemblyFunctions(name, kernels),
    });
    const header = api && {
      name,
      title: headerTitle(opening, frame),
      api: withExtras(api, kernels),
      assemblyFiles: outputs.length > 1 ? [frame.convention] : [],
      kernels,
    };
    const [text, contracts] = [header ? headerText(header) : "", subjects.map(({ contract }) => contract)];
    return [
      ...(header ? [{ ...file("h", text), selfTest: () => selfTestField({ ...header, text, field, contracts }) }] : []),
      ...(outputs.includes("gnu") ? [file("S", gnuFile(assembly()))] : []),
      ...(outputs.includes("nasm") ? [file("asm", nasmFile(assembly()))] : []),
    ];
  };
  const { modulus, strategy, limbs } = field;
  return { jobs, print, library: api && { modulus, strategy, limbs } };
}
