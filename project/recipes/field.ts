/** The recipe of a field: a whole library as one header, assembly files, or both. */

import { gnuFile, nasmFile, platformLines } from "../../emitter/assembly/files.js";
import { forwarding, kernel } from "../../emitter/c/library/api.js";
import {
  type Api,
  defaultApi,
  embeddedFunctions,
  fiatApi,
  fieldHeader,
  type HeaderKernel,
  implementationName,
  takenNames,
} from "../../emitter/c/library/print.js";
import { parameter } from "../../emitter/c/text.js";
import type { ChosenField } from "../../fields/choice.js";
import { type DivstepContract, describeAll, type FieldContract, fieldContract } from "../../fields/contracts.js";
import { fieldRoots } from "../../fields/exponents.js";
import { fiatMultipliers } from "../../fields/fiat-fields.js";
import type { FormulaContract } from "../../fields/formula/index.js";
import { modulusText } from "../../fields/modulus.js";
import type { Frame, InstructionSet } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { version } from "../../system/version.js";
import type { KernelJob, OutputFile, Recipe } from "../recipe.js";
import { selfTestField } from "../self-test/field.js";
import { variantsOf } from "../subject.js";
import { compiledLibrary } from "./glue.js";

/** A function of the field, under its name without the field's. */
export interface Member {
  readonly name: string;
  readonly contract: FieldContract | FormulaContract | DivstepContract;
  readonly hot: boolean;
  /** Whether it stays in C. */
  readonly inline?: boolean;
}

export interface FieldPlan {
  readonly field: ChosenField;
  /** That of the header, if `paths` has one. Its kernels are the first of the members. */
  readonly api?: Api;
  readonly members: readonly Member[];
  readonly instructionSets: readonly InstructionSet[];
  readonly frame: Frame;
  /** Each ends in .h, .S or .asm. */
  readonly paths: readonly string[];
  /** One more .asm file, for Win64, where `frame` is System V's. */
  readonly win64Path?: string;
  readonly command: string;
  readonly record?: string;
}

export async function apiOf(field: ChosenField, name: "default" | "fiat" = "default"): Promise<Api> {
  return name === "fiat"
    ? fiatApi(field, fiatMultipliers(field.prime))
    : defaultApi(field, await fieldRoots(field.modulus));
}

/** A header has the API's kernels, and the listed operations that the API lacks. */
export function operationMembers(field: ChosenField, ops: readonly string[], api?: Api): Member[] {
  const own = api?.kernels ?? [];
  const listed = ({ name, operation }: (typeof own)[number]) => ops.includes(name) || ops.includes(operation.op);
  const extra = ops.filter((op) => !own.some(({ name, operation }) => name === op || operation.op === op));
  return [...own, ...extra.map((op) => kernel(op))].map((spec) => {
    const { op, ...options } = spec.operation;
    const inline = spec.role === "inline";
    return { name: spec.name, contract: spec.part ?? fieldContract(field, op, options), hot: listed(spec), inline };
  });
}

export function checkNames(members: readonly Member[], api?: Api): void {
  const own = api?.kernels.length ?? 0;
  const isTaken = api && members.length > own ? takenNames(api) : () => false;
  for (const [i, { name }] of members.entries()) {
    const isRepeated = members.findIndex((member) => member.name === name) < i;
    if (i >= own && (isRepeated || isTaken(name))) {
      throw badInput(`this field already has a function named ${name}${isRepeated ? "" : ", which stays in C"}`);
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

function opening({ field, command, record = "its manifest" }: FieldPlan, kernels: readonly HeaderKernel[]): string[] {
  const { name, modulus, strategy, limbs } = field;
  const size = limbs === 1 ? "1 limb" : `${limbs} limbs`;
  const cpus = [...new Set(kernels.flatMap(({ tunedOn = [] }) => tunedOn))].sort();
  return [
    `${name}: arithmetic modulo p = ${modulusText(modulus)}, in the ${strategy} representation (${size}).`,
    "",
    `Written by Fieldsmith ${version}. Do not edit: \`fieldsmith verify\` certifies it again with ${record}.`,
    `Command: ${command}`,
    cpus.length === 0 ? "Not tuned: this is the search's starting point." : `Tuned on: ${cpus.join(", ")}`,
  ];
}

async function headerFile(
  path: string,
  plan: FieldPlan,
  ownApi: Api,
  code: readonly HeaderKernel[],
): Promise<OutputFile> {
  const shared = Object.entries(ownApi.sharedKernels ?? {});
  const kernels = code.map((own) => ({
    ...own,
    alsoFor: shared.flatMap(([name, job]) => (job === own.name ? name : [])),
  }));
  const { field, frame, members, paths, win64Path } = plan;
  const [abi] = platformLines({ frame, instructionSet: "baseline" });
  const title = [...opening(plan, kernels), `The assembly's ${abi}`];
  const api = withExtras(ownApi, kernels);
  const assemblyFiles = [...(paths.length > 1 ? [frame.convention] : []), ...(win64Path ? (["win64"] as const) : [])];
  const library = api.library && (await compiledLibrary(field.name, api.library, kernels));
  const header = { name: field.name, title, api, kernels, assemblyFiles, library };
  const [printed, contracts] = [fieldHeader(header), members.map(({ contract }) => contract)];
  const selfTest = () => selfTestField({ ...header, text: printed.text, field, contracts });
  return { path, ...printed, functions: embeddedFunctions(field.name, kernels), selfTest };
}

function assemblyFile(path: string, plan: FieldPlan, kernels: readonly HeaderKernel[]): OutputFile {
  const functions = kernels.flatMap(({ name, text, arguments: args, assembly, special = [] }) =>
    [...assembly.map((code) => ({ kernel: code, cpus: [] })), ...special].map(({ kernel: code, cpus }) => {
      const symbol = [implementationName(plan.field.name, name, code.instructionSet), ...cpus.slice(0, 1)].join("_");
      const prototype = `void ${symbol}(${args.map((argument) => parameter(argument)).join(", ")});`;
      const tuned = cpus.length > 0 ? [`The best code for ${cpus.join(", ")}.`] : [];
      return { symbol, kernel: code, comment: [prototype, ...text, ...platformLines(code), ...tuned] };
    }),
  );
  const header = [
    ...opening(plan, kernels),
    "",
    "Each function is certified against the contract that stands before it.",
  ];
  return { path, text: (path.endsWith(".S") ? gnuFile : nasmFile)({ header, functions }), functions };
}

/** Its first jobs are those of the members, in their order. */
export async function fieldRecipe(plan: FieldPlan): Promise<Recipe> {
  const { field, api, members, frame, paths, win64Path, record } = plan;
  const descriptions = await describeAll(members.map(({ contract }) => contract));
  const own = members.map(({ name, contract, hot, inline }, i) => {
    const job: KernelJob = {
      symbol: `${field.name}_${name}`,
      contract,
      arguments: descriptions[i].arguments,
      text: descriptions[i].text,
      instructionSets: inline ? [] : plan.instructionSets,
      hot,
      frame,
      portable: api !== undefined,
      record,
      variants: () => variantsOf(contract),
    };
    return { name, job };
  });
  const win64: Frame = { ...frame, convention: "win64", redZone: false };
  const twins = own
    .filter(({ job }) => win64Path !== undefined && job.instructionSets.length > 0)
    .map(({ name, job }) => ({
      name,
      job: { ...job, symbol: `${job.symbol}_win64`, leader: job.symbol, frame: win64, portable: false },
    }));

  return {
    jobs: [...own, ...twins].map(({ job }) => job),
    paths: [...paths, ...(win64Path === undefined ? [] : [win64Path])],
    field,
    async print(codeOf) {
      const [kernels, others] = [own, twins].map((list) => list.map(({ name, job }) => codeOf(job, name)));
      return Promise.all([
        ...paths.map((path) =>
          api && path.endsWith(".h") ? headerFile(path, plan, api, kernels) : assemblyFile(path, plan, kernels),
        ),
        ...(win64Path === undefined ? [] : [assemblyFile(win64Path, plan, others)]),
      ]);
    },
  };
}
