/** The recipe of a field: a whole library in some language, assembly files, or both. */

import { posix } from "node:path";
import { gnuFile, nasmFile, platformLines } from "../../emitter/assembly/files.js";
import { parameter } from "../../emitter/c/text.js";
import { cpusTunedOn, hasVectorCode, implementationName, type LibraryKernel } from "../../emitter/kernels.js";
import type { FieldCode } from "../../emitter/language.js";
import type { ChosenField } from "../../fields/choice.js";
import { describeAll } from "../../fields/contracts.js";
import { modulusText } from "../../fields/modulus.js";
import { hasVectors } from "../../ir/features.js";
import type { Frame, InstructionSet } from "../../ir/kernel.js";
import { version } from "../../system/version.js";
import type { Language, Outline } from "../languages/language.js";
import type { KernelJob, OutputFile, Recipe } from "../recipe.js";
import { variantsOf } from "../subject.js";
import { compiledLibrary } from "./glue.js";
import type { Members } from "./members.js";
import { msvcFile, msvcPath } from "./msvc.js";

/** At least one of `wide` and `narrow` is there. */
export interface FieldPlan {
  readonly wide?: Members;
  readonly narrow?: Members;
  /** Where the members have a library: its language, and its folder from the project's. */
  readonly output?: { readonly language: Language; readonly folder: string };
  readonly instructionSets: readonly InstructionSet[];
  readonly frame: Frame;
  /** Each ends in .S or .asm. */
  readonly assemblyPaths: readonly string[];
  /** One more .asm file, for Win64, where `frame` is System V's. */
  readonly win64Path?: string;
  /** Whether all of the header's assembly is also written for MSVC. */
  readonly hasMsvcFile?: boolean;
  readonly command: string;
  readonly record?: string;
}

/** The representation that x86-64 gets. */
const mainOf = ({ wide, narrow }: Pick<FieldPlan, "wide" | "narrow">): Members => (wide ?? narrow) as Members;

export function outlineOf(plan: Pick<FieldPlan, "wide" | "narrow">): Outline {
  const [wide, narrow] = [plan.wide, plan.narrow].map((own) => own?.library && { ...own, library: own.library });
  const { field, library } = mainOf(plan);
  return { name: field.name, api: library?.fiat ? "fiat" : "default", wide, narrow };
}

function signatureOf({ record = "its manifest" }: FieldPlan): string {
  return `Written by Fieldsmith ${version}. Do not edit: \`fieldsmith verify\` certifies it again with ${record}.`;
}

function representationText({ strategy, limbs, word }: ChosenField): string {
  return `the ${strategy} representation (${limbs} ${word ? `${word}-bit ` : ""}limb${limbs === 1 ? "" : "s"})`;
}

function opening(plan: FieldPlan, kernels: readonly LibraryKernel[]): string[] {
  const { field } = mainOf(plan);
  const cpus = cpusTunedOn(kernels);
  const tuning = cpus.length === 0 ? "Not tuned: this is the search's starting point." : `Tuned on: ${cpus.join(", ")}`;
  return [
    `${field.name}: arithmetic modulo p = ${modulusText(field.modulus)}, in ${representationText(field)}.`,
    "",
    signatureOf(plan),
    `Command: ${plan.command}`,
    ...(plan.wide ? [tuning] : []),
  ];
}

async function fieldCode({ field, library, members }: Members, code: readonly LibraryKernel[]): Promise<FieldCode> {
  if (library === undefined) throw new Error(`${field.name} has no library to print`);
  const shared = Object.entries(library.sharedKernels ?? {});
  const kernels = code.map((own) => ({
    ...own,
    alsoFor: shared.flatMap(([name, job]) => (job === own.name ? name : [])),
  }));
  const compiled = library.routines && (await compiledLibrary(field.name, library.routines, kernels));
  return { field, library, kernels, contracts: members.map(({ contract }) => contract), compiled };
}

async function libraryFiles(
  plan: FieldPlan,
  wideKernels: readonly LibraryKernel[],
  narrowKernels: readonly LibraryKernel[],
): Promise<OutputFile[]> {
  const { output, frame, assemblyPaths, win64Path } = plan;
  if (output === undefined) return [];
  const [wide, narrow] = await Promise.all([
    plan.wide && fieldCode(plan.wide, wideKernels),
    plan.narrow && fieldCode(plan.narrow, narrowKernels),
  ]);
  const source = { ...outlineOf(plan), title: opening(plan, wideKernels), signature: signatureOf(plan), wide, narrow };
  const beside = [
    ...(assemblyPaths.length > 0 ? [frame.convention] : []),
    ...(win64Path ? (["win64"] as const) : []),
    ...(plan.hasMsvcFile ? (["msvc"] as const) : []),
  ];
  const inFolder = (path: string) => posix.join(output.folder, path);
  return (await output.language.print(source, beside)).map(({ path, objects, ...file }) => ({
    ...file,
    path: inFolder(path),
    objects: objects && ((contentOf) => objects((other) => contentOf(inFolder(other)))),
  }));
}

function assemblyFile(path: string, plan: FieldPlan, kernels: readonly LibraryKernel[]): OutputFile {
  const prefix = mainOf(plan).field.name;
  // Only the glue that a header embeds calls vector code.
  const functions = kernels
    .filter((kernel) => !hasVectorCode(kernel))
    .flatMap(({ name, text, arguments: args, assembly, special = [] }) =>
      [...assembly.map((code) => ({ kernel: code, cpus: [] })), ...special].map(({ kernel: code, cpus }) => {
        const symbol = [implementationName(prefix, name, code.instructionSet), ...cpus.slice(0, 1)].join("_");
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

interface NamedJob {
  /** The member's. */
  readonly name: string;
  readonly job: KernelJob;
}

async function jobsOf(plan: FieldPlan, own: Members | undefined): Promise<NamedJob[]> {
  if (own === undefined) return [];
  const { field, library, members } = own;
  const descriptions = await describeAll(members.map(({ contract }) => contract));
  return members.map(({ name, contract, hot, inline, vectors }, i) => ({
    name,
    job: {
      symbol: `${field.name}_${name}${field.word ? `_w${field.word}` : ""}`,
      contract,
      arguments: descriptions[i].arguments,
      text: descriptions[i].text,
      instructionSets: vectors ? [vectors] : inline ? [] : plan.instructionSets,
      hot,
      frame: plan.frame,
      portable: library !== undefined && !vectors,
      record: plan.record,
      variants: () => variantsOf(contract, vectors === "avx512"),
    },
  }));
}

/** Its first jobs are those of the wide members, in their order. */
export async function fieldRecipe(plan: FieldPlan): Promise<Recipe> {
  const { output, frame, assemblyPaths, win64Path, hasMsvcFile } = plan;
  const [wide, narrow] = await Promise.all([jobsOf(plan, plan.wide), jobsOf(plan, plan.narrow)]);
  const win64: Frame = { ...frame, convention: "win64", redZone: false };
  const twins = wide
    .filter(({ job }) => win64Path !== undefined && job.instructionSets.some((set) => !hasVectors(set)))
    .map(({ name, job }) => ({
      name,
      job: { ...job, symbol: `${job.symbol}_win64`, leader: job.symbol, frame: win64, portable: false },
    }));
  const libraryPaths = output?.language.paths(outlineOf(plan)).map((path) => posix.join(output.folder, path)) ?? [];

  return {
    jobs: [...wide, ...twins, ...narrow].map(({ job }) => job),
    paths: [
      ...libraryPaths,
      ...assemblyPaths,
      ...(win64Path === undefined ? [] : [win64Path]),
      ...(hasMsvcFile ? [msvcPath(libraryPaths[0])] : []),
    ],
    folder: output?.language.hasFolder ? output.folder : undefined,
    field: mainOf(plan).field,
    async print(codeOf) {
      const [kernels, onWindows, narrowKernels] = [wide, twins, narrow].map((list) =>
        list.map(({ name, job }) => codeOf(job, name)),
      );
      const library = await libraryFiles(plan, kernels, narrowKernels);
      return [
        ...library,
        ...assemblyPaths.map((path) => assemblyFile(path, plan, kernels)),
        ...(win64Path === undefined ? [] : [assemblyFile(win64Path, plan, onWindows)]),
        ...(hasMsvcFile ? [msvcFile(library[0], signatureOf(plan))] : []),
      ];
    },
  };
}
