/** What a library's record keeps so that `verify` can print the header again, and that printing. */

import { platformLines } from "../../emitter/assembly/files.js";
import { type HeaderKernel, headerText } from "../../emitter/c/library/print.js";
import { describeAll, type FieldInfo, fieldContract, fieldInfo } from "../../fields/contracts.js";
import { modulusText } from "../../fields/modulus.js";
import type { Frame, Instruction } from "../../ir/kernel.js";
import { prune } from "../../ir/prune.js";
import { parseInstruction } from "../../project/store/kernel-text.js";
import { version } from "../../system/version.js";
import { apiOf } from "./api.js";
import type { LibraryRecord } from "./record.js";

export interface Heading {
  readonly name: string;
  readonly field: FieldInfo;
  readonly command: string;
  readonly cpu?: string;
  /** Whether the search ended before its budget did. */
  readonly interrupted?: boolean;
}

export function fieldTitle(name: string, { modulus, strategy, limbs }: FieldInfo): string {
  const size = limbs === 1 ? "1 limb" : `${limbs} limbs`;
  return `${name}: arithmetic modulo p = ${modulusText(modulus)}, in the ${strategy} representation (${size}).`;
}

export function title({ name, field, command, cpu, interrupted }: Heading): string[] {
  return [
    fieldTitle(name, field),
    "",
    `Written by Fieldsmith ${version}. Do not edit: \`fieldsmith verify\` certifies it again with ${name}.json.`,
    `Command: ${command}`,
    cpu === undefined ? "Not tuned: this is the search's starting point." : `Tuned on: ${cpu}`,
    ...(interrupted && cpu !== undefined ? ["The search was interrupted, so some functions are not tuned."] : []),
  ];
}

export function headerTitle(lines: readonly string[], frame: Frame): string[] {
  const [abi] = platformLines({ frame, instructionSet: "baseline" });
  return [...lines, `The assembly's ${abi}`];
}

/** With the portable programs and their contracts, to be proved. Undefined if the record lacks something. */
export async function freshHeader(record: LibraryRecord) {
  const { name, printing } = record;
  if (printing === undefined) return undefined;
  const field = await fieldInfo(record.field);
  const api = await apiOf(modulusText(field.modulus), { ...field, name, commandArguments: [] }, record);
  if (!api.kernels.every((spec) => Object.hasOwn(printing.kernels, spec.name))) return undefined;
  const contracts = api.kernels.map(({ operation: { op, ...settings } }) => fieldContract(field, op, settings));
  const descriptions = await describeAll(contracts);
  const { frame, interrupted } = printing;
  const assemblyFiles = record.files.slice(1).map(({ convention }) => convention);
  const kernels = api.kernels.map(({ name: own }, i): HeaderKernel => {
    const { portable, assembly } = printing.kernels[own];
    const code = assembly.map(({ instructionSet, constants, code: text }) => {
      const instructions = text.split(";").flatMap((line): Instruction | [] => parseInstruction(line) ?? []);
      return { instructionSet, frame, constants, instructions };
    });
    return { ...descriptions[i], name: own, portable: prune(portable), assembly: code };
  });
  return {
    text: headerText({
      name,
      title: headerTitle(title({ ...record, field, interrupted }), frame),
      api,
      kernels,
      assemblyFiles,
    }),
    portables: api.kernels.map(({ name: own }, i) => {
      return { symbol: `${name}_${own}`, contract: contracts[i], program: printing.kernels[own].portable };
    }),
  };
}
