/** The self-test of a field's header: every public function, apart from its inputs and on top of them. */

import type { Api, HeaderKernel } from "../../emitter/c/library/print.js";
import type { DivstepContract, FieldContract, FieldInfo } from "../../fields/contracts.js";
import type { FormulaContract } from "../../fields/formula/syntax.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import type { Answer, Block, Call, Trial } from "./driver.js";
import { defaultModels, fiatModels, kernelModel, type Model } from "./models.js";
import { implementationsOf, publicFunctions, selfTest } from "./run.js";
import { Sampler } from "./samples.js";

export interface FieldHeader {
  /** The prefix of its names. */
  readonly name: string;
  readonly text: string;
  readonly field: FieldInfo;
  readonly api: Pick<Api, "kind">;
  readonly kernels: readonly HeaderKernel[];
  /** One for each kernel. */
  readonly contracts: readonly (FieldContract | FormulaContract | DivstepContract)[];
}

const ROUNDS = 32;

/** What an output holds before the call, so that one which is not written shows. */
const STALE = 0xa5a5a5a5a5a5a5a5n;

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

/** `rounds` is the number of samples for most functions. */
export function fieldTrial({ name, text, field, api, kernels, contracts }: FieldHeader, rounds = ROUNDS): Trial {
  // The kernels of inversion are not public, and every call of `inv` runs them all.
  const own = new Map(
    contracts.flatMap((contract, i) =>
      contract.kind === "divsteps"
        ? []
        : [[kernels[i].name, kernelModel(field, contract, kernels[i].arguments)] as const],
    ),
  );
  const models = new Map<string, Model[]>([
    ...[...own].map(([kernel, model]): [string, Model[]] => [kernel, [model]]),
    ...Object.entries(api.kind === "fiat" ? fiatModels() : defaultModels(field, own)),
  ]);
  const sampler = new Sampler(field.modulus);
  const calls = publicFunctions(text).flatMap((declared) =>
    (models.get(declared.slice(name.length + 1)) ?? []).flatMap((model) =>
      sampler.rounds(Math.ceil(((model.rounds ?? ROUNDS) * rounds) / ROUNDS), () => callOf(declared, model, sampler)),
    ),
  );
  return { file: `${name}.h`, text, reporter: `${name}_implementation`, calls };
}

export function selfTestField(header: FieldHeader): Promise<void> {
  return selfTest(fieldTrial(header), implementationsOf(header.kernels));
}
