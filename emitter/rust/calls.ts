/** Safe Rust functions that call the assembly. Each has the signature of its portable twin. */

import { hasVectors, INSTRUCTION_SETS, type InstructionSet } from "../../ir/features.js";
import { modelRangesOf, vendors } from "../../ir/microarchitecture.js";
import type { Formal, Procedure } from "../../ir/procedure.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import { bestWithin } from "../assembly/targets.js";
import { PAGE_BYTES } from "../assembly/unwind.js";
import { cpusTunedOn, has, type LibraryKernel, specialCpus } from "../kernels.js";
import type { Root } from "../portable/procedures.js";
import type { Choice } from "./assembly.js";
import { arrayType, indented, rustFunction, tuple } from "./portable/text.js";
import { comment, fixed, paragraphs } from "./text.js";

/** Beyond this, copying an operand costs more than the caller can gain by it. */
const MOST_STAGED_WORDS = 9;

/** Code that takes less stack cannot leap a guard page. */
const UNPROBED_BYTES = PAGE_BYTES - 64;

const PATTERNS = { avx512: "Avx512", avx2: "Avx2", adx: "Adx", baseline: "Baseline" };

/** Defines `call`. A set of vectors has arms only if it has code of its own, and so has a kind of processor. */
function dispatch(types: readonly string[], result: string, all: readonly Choice[]): string[] {
  const isShared = ({ symbol }: Choice, test: (other: Choice) => boolean) =>
    all.some((other) => other.symbol === symbol && test(other));
  const below = (set: InstructionSet) => INSTRUCTION_SETS.slice(INSTRUCTION_SETS.indexOf(set) + 1);
  const isNew = (choice: Choice) =>
    !isShared(choice, (other) => below(choice.instructionSet).includes(other.instructionSet));
  const sets = INSTRUCTION_SETS.filter(
    (set) => !hasVectors(set) || all.some((choice) => choice.instructionSet === set && isNew(choice)),
  );
  const choices = all.filter(({ instructionSet }) => sets.includes(instructionSet));
  const pattern = (set: InstructionSet) =>
    INSTRUCTION_SETS.flatMap((each) => (bestWithin(sets, each) === set ? PATTERNS[each] : [])).join(" | ");
  const special = choices.filter(
    (choice) => !isShared(choice, (other) => other.cpu === 0 && other.instructionSet === choice.instructionSet),
  );
  const arms = [...special, ...choices.filter(({ cpu }) => cpu === 0)].map(
    ({ instructionSet, cpu, symbol }) => `(${pattern(instructionSet)}, ${cpu || "_"}) => "${symbol}",`,
  );
  const stackBytes = Math.max(...choices.map((choice) => choice.stackBytes));
  return [
    "dispatch! {",
    ...indented([`fn[${types.map((type, i) => `a${i}: ${type}`).join(", ")}]${result};`]),
    ...indented([`by_kind = ${special.length > 0};`, `by_vectors = ${sets.some(hasVectors)};`, ...arms]),
    "}",
    ...(stackBytes > UNPROBED_BYTES ? [`probe_stack::<${stackBytes}>();`] : []),
  ];
}

const pointer = (bytes: number, isOutput: boolean): string => `*${isOutput ? "mut" : "const"} u${8 * bytes}`;

const isStaged = ({ elementBytes, bounds }: Argument): boolean =>
  elementBytes === 8 && bounds.length <= MOST_STAGED_WORDS;

/** Argument i is `ai` if it is read, and has the room `ri` if it is written or copied. */
function passing(argument: Argument, i: number) {
  const { passed, elementBytes, bounds } = argument;
  const array = arrayType(elementBytes, bounds.length);
  if (passed === "scalar") return { type: `u${8 * elementBytes}`, raw: `u${8 * elementBytes}`, value: `a${i}` };
  const common = { type: array, raw: pointer(elementBytes, isWritten(argument)) };
  if (passed === "in" && !isStaged(argument)) return { ...common, value: `a${i}.as_ptr()` };
  return {
    ...common,
    room: `let mut r${i} = MaybeUninit::<${array}>::uninit();`,
    value: isRead(argument) ? `staged(&mut r${i}, a${i})` : `r${i}.as_mut_ptr().cast()`,
    result: isStaged(argument) ? `fetched(&r${i})` : `r${i}.assume_init()`,
  };
}

export function kernelCall(name: string, kernel: LibraryKernel, choices: readonly Choice[]): string {
  const args = kernel.arguments.map((argument, i) => ({ ...argument, i, ...passing(argument, i) }));
  const outputs = args.filter(isWritten);
  const parameters = args
    .filter(isRead)
    .map(({ i, passed, type }) => `a${i}: ${passed === "scalar" ? "" : "&"}${type}`);
  const body = [
    ...dispatch(
      args.map(({ raw }) => raw),
      "",
      choices,
    ),
    ...args.flatMap((each) => ("room" in each ? (each.room ?? []) : [])),
    ...args.flatMap(({ i, passed, value }) => (passed === "scalar" ? [] : `let p${i} = ${value};`)),
    "// SAFETY: it is certified to touch only these arrays, and to write all of its outputs.",
    "unsafe {",
    ...indented([
      `call(${args.map(({ i, passed }) => `${passed === "scalar" ? "a" : "p"}${i}`).join(", ")});`,
      ...outputs.map((each) => `let o${each.i} = ${"result" in each && each.result};`),
      tuple(outputs.map(({ i }) => `o${i}`)),
    ]),
    "}",
  ];
  const result = tuple(outputs.map(({ type }) => type));
  return `#[inline(always)]\n${rustFunction(`pub(crate) fn ${name}`, parameters, result, body)}`;
}

export function procedureCall({ name, inPlace }: Root, procedure: Procedure, choices: readonly Choice[]): string {
  const { formals, returned } = procedure;
  const position = (formal: string) => formals.findIndex((each) => each.name === formal);
  const local = (formal: string) => `a${position(formal)}`;
  const isArray = (formal: Formal) => "count" in formal;
  const wordType = ({ kind, bytes }: Formal) => `u${kind === "public" ? 64 : 8 * bytes}`;
  const own = formals.filter((formal) => formal.name !== inPlace?.input);
  const parameters = own.map((formal) => {
    if (!("count" in formal)) return `${local(formal.name)}: ${wordType(formal)}`;
    const type = arrayType(formal.bytes, formal.per === undefined ? formal.count : undefined);
    return `${local(formal.name)}: &${formal.kind === "reads" ? "" : "mut "}${type}`;
  });
  const preparations = own.flatMap((formal) => {
    if (!("count" in formal)) return [];
    const array = local(formal.name);
    return [
      ...(formal.per === undefined ? [] : [`assert!(holds(${array}, ${formal.count}, ${local(formal.per)}));`]),
      `let ${array} = ${array}.as_${formal.kind === "reads" ? "" : "mut_"}ptr();`,
    ];
  });
  const types = formals.map((formal) =>
    isArray(formal) ? pointer(formal.bytes, formal.kind !== "reads") : wordType(formal),
  );
  const args = formals.map((formal) => local(formal.name === inPlace?.input ? inPlace.output : formal.name));
  const body = [
    ...dispatch(types, returned ? " -> u64" : "", choices),
    ...preparations,
    "// SAFETY: it is certified to touch only these arrays, which have the lengths that it asks for.",
    `unsafe { call(${args.join(", ")}) }`,
  ];
  return `#[inline]\n${rustFunction(`pub(crate) fn ${name}`, parameters, returned && "u64", body)}`;
}

/** The values of `--cfg fieldsmith_pin`: the number of each is its position. */
export const pinsOf = (kernels: readonly LibraryKernel[]): string[] => ["general", ...specialCpus(kernels, [])];

export function cpuModule(kernels: readonly LibraryKernel[]): string {
  const pins = pinsOf(kernels);
  const others = cpusTunedOn(kernels).filter((cpu) => !pins.includes(cpu));
  const pinned = [...pins, ...others].map(
    (cpu) => `(cfg!(fieldsmith_pin = "${cpu}"), ${Math.max(0, pins.indexOf(cpu))}),`,
  );
  const models = pins.flatMap((cpu, kind) =>
    modelRangesOf(cpu).map(
      ({ vendor, family, models: range }) =>
        `(b"${vendors[vendor].slice(0, 4)}", ${family}, [${range.join(", ")}], ${kind}),`,
    ),
  );
  const list = (head: string, rows: readonly string[]) =>
    ["#[rustfmt::skip]", `const ${head} = &[`, ...indented(rows), "];"].join("\n");
  return paragraphs(
    fixed("cpu"),
    list("MODELS: &[Models]", models),
    `${comment(["Whether the build names each kind of processor, and its number."], "///")}\n${list("PINS: &[(bool, u32)]", pinned)}`,
    `const HAS_ADX_CODE: bool = ${kernels.some((kernel) => has(kernel, "adx"))};`,
  );
}
