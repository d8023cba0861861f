/** The self-test of a field's header: every public function, apart from its inputs and on top of them. */

import type { Api } from "../../emitter/c/library/print.js";
import type { LibraryKernel } from "../../emitter/kernels.js";
import { isInner, type MemberContract } from "../../emitter/language.js";
import type { FieldInfo } from "../../fields/contracts.js";
import { wordBitsOf } from "../../fields/representation.js";
import { scalarPart } from "../../ir/features.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import type { Trial } from "./driver.js";
import { conversionModels, defaultModels, fiatModels, kernelModel, type Model } from "./models.js";
import { type Answer, type Block, type Call, STALE } from "./protocol.js";
import { type Implementation, implementationsOf, narrowImplementations, publicFunctions, selfTest } from "./run.js";
import { Sampler } from "./samples.js";

/** The functions of a field on limbs of one word, in any language. */
export interface FieldFunctions {
  readonly field: FieldInfo;
  readonly api: Pick<Api, "kind">;
  readonly kernels: readonly Pick<LibraryKernel, "name" | "arguments">[];
  /** One for each kernel. */
  readonly contracts: readonly MemberContract[];
}

export interface FieldHeader extends FieldFunctions {
  /** The prefix of its names. */
  readonly name: string;
  readonly text: string;
  readonly kernels: readonly LibraryKernel[];
  /** What a 32-bit target takes instead. */
  readonly narrow?: Pick<FieldHeader, keyof FieldFunctions | "wide">;
  /** In such a target's view of the header, the field that others take. */
  readonly wide?: FieldInfo;
}

/** The header as a 32-bit target takes it. */
export const narrowView = <Header extends FieldHeader>(header: Header): Header => ({
  ...header,
  ...header.narrow,
  narrow: undefined,
});

const ROUNDS = 32;

/** In every other round, each output lies over an input of its own, while those last. */
function callOf(name: string, model: Model, sampler: Sampler): Call {
  const inPlace = model.inPlace === undefined && sampler.round % 2 === 1;
  const inputs = model.inputs(sampler);
  const parameters = model.arguments.slice(model.returnsFirst ? 1 : 0);
  const positions = (test: (argument: Argument) => boolean) =>
    parameters.flatMap((parameter, i) => (typeof parameter !== "number" && test(parameter) ? [i] : []));
  const [read, free] = [positions(isRead), positions(({ passed }) => passed === "in")];
  const args = parameters.map((parameter, i): Call["arguments"][number] => {
    if (typeof parameter === "number") return parameter;
    const { passed, elementBytes, bounds } = parameter;
    const elements = inputs[read.indexOf(i)] ?? bounds.map(() => BigInt.asUintN(8 * elementBytes, STALE));
    if (passed === "scalar") return elements[0];
    if (model.inPlace === "always" && i === parameters.length - 1) return { elementBytes, elements, over: i - 1 };
    const [over] = inPlace && passed === "out" ? free.splice(sampler.random.below(free.length), 1) : [];
    return { elementBytes, elements, over };
  });
  const isRight = ({ returned, after }: Answer) => {
    const outputs = [...(model.returnsFirst ? [[returned]] : []), ...positions(isWritten).map((i) => [...after[i]])];
    const untouched = free.every((i) => (args[i] as Block).elements.every((element, j) => element === after[i][j]));
    return untouched && model.isRight(inputs, outputs);
  };
  return { function: name, arguments: args, isRight };
}

/** Each function's models, by its name without a prefix: the kernels, and the rest of the API of that kind. */
function fieldModels({ field, api, kernels, contracts }: FieldFunctions): Map<string, Model[]> {
  // The inner kernels run in `inv` and in the slices.
  const own = new Map(
    contracts.flatMap((contract, i) =>
      isInner(contract) ? [] : [[kernels[i].name, kernelModel(field, contract, kernels[i].arguments)] as const],
    ),
  );
  return new Map([
    ...[...own].map(([kernel, model]): [string, Model[]] => [kernel, [model]]),
    ...Object.entries(api.kind === "fiat" ? fiatModels(field) : defaultModels(field, own)),
  ]);
}

/** Calls on limbs, of each of those functions that has a model. `rounds` is the number of samples for most. */
export function fieldCalls(subject: FieldFunctions, names: readonly string[], prefix = "", rounds = ROUNDS): Call[] {
  const [models, sampler] = [fieldModels(subject), new Sampler(subject.field.modulus)];
  return names.flatMap((name) =>
    (models.get(name.slice(prefix.length)) ?? []).flatMap((model) =>
      sampler.rounds(Math.ceil(((model.rounds ?? ROUNDS) * rounds) / ROUNDS), () => callOf(name, model, sampler)),
    ),
  );
}

/** `to_montgomery` and `from_montgomery` as the macros that take limbs of either size. */
function eitherLimbs({ name, field }: FieldHeader, wide: FieldInfo, rounds: number) {
  const sampler = new Sampler(field.modulus);
  const wrapped = [field, wide].flatMap((other) =>
    Object.entries(conversionModels(field, other)).map(([way, model]) => {
      const [limb, own] = [`uint${wordBitsOf(other)}_t`, `self_test_${way}_${wordBitsOf(other)}`];
      const [out, a] = way === "to" ? ["uint32_t", limb] : [limb, "uint32_t"];
      return {
        text: `static void ${own}(${out} *out, const ${a} *a) { ${name}_${way}_montgomery(out, a); }`,
        calls: sampler.rounds(rounds, () => callOf(own, model, sampler)),
      };
    }),
  );
  return { wrappers: wrapped.map(({ text }) => text).join("\n"), calls: wrapped.flatMap(({ calls }) => calls) };
}

export function fieldTrial(header: FieldHeader, rounds = ROUNDS): Trial {
  const { name, text, wide } = header;
  const { wrappers, calls: more = [] } = wide ? eitherLimbs(header, wide, rounds) : {};
  const calls = [...fieldCalls(header, [...new Set(publicFunctions(text))], `${name}_`, rounds), ...more];
  return { file: `${name}.h`, text, reporter: `${name}_implementation`, wrappers, calls };
}

/** A field reports its scalar code. Where one is forced, it is also called in the place of inline C. */
export function fieldImplementations({ kernels }: Pick<FieldHeader, "kernels">): Implementation[] {
  return implementationsOf(kernels).map(({ name, reported, options }, i) => ({
    name,
    reported: scalarPart(reported),
    options: i === 0 ? options : [...options, "-DFIELDSMITH_NO_INLINE_C"],
  }));
}

/** On each size of limb that the header has. */
export async function selfTestField(header: FieldHeader, rounds = ROUNDS): Promise<void> {
  const narrow = narrowView(header);
  const hasAssembly = ({ kernels }: FieldHeader) => kernels.some(({ assembly }) => assembly.length > 0);
  if (!header.field.word || hasAssembly(header))
    await selfTest(fieldTrial(header, rounds), fieldImplementations(header));
  if (narrow.field.word && !hasAssembly(narrow)) await selfTest(fieldTrial(narrow, rounds), narrowImplementations);
}
