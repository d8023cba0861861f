/** The functions of a field that a recipe has jobs for. */

import type { MemberContract } from "../../emitter/language.js";
import { type ChosenField, narrowField } from "../../fields/choice.js";
import { fieldContract, type WordBits } from "../../fields/contracts.js";
import { productCount } from "../../fields/formula/syntax.js";
import { kernel } from "../../fields/kernel-spec.js";
import { type ApiName, type FieldLibrary, fieldLibrary } from "../../fields/library.js";
import { isHalfWord } from "../../fields/representation.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import type { Language } from "../languages/language.js";

export const SCALAR_SETS = ["adx", "baseline"] as const;

/** A function of the field, under its name without the field's. */
export interface Member {
  readonly name: string;
  readonly contract: MemberContract;
  readonly hot: boolean;
  /** Whether it has no assembly. */
  readonly inline?: boolean;
  /** For one that has vector code and no other. */
  readonly vectors?: InstructionSet;
}

/** A field in one word size. */
export interface Members {
  readonly field: ChosenField;
  /** Its kernels are the first of the members. Absent where only assembly files are written. */
  readonly library?: FieldLibrary;
  readonly members: readonly Member[];
}

/** The kernels of the API, if there is one, and the listed operations that it lacks. They get assembly for those `sets`. */
export async function operationMembers(
  field: ChosenField,
  ops: readonly string[],
  api?: ApiName,
  language?: Language,
  sets: readonly InstructionSet[] = field.word ? [] : SCALAR_SETS,
): Promise<Members> {
  const library = api && (await fieldLibrary(field, api, sets.includes("adx")));
  const own = library?.kernels ?? [];
  const listed = ({ name, operation }: (typeof own)[number]) => ops.includes(name) || ops.includes(operation.op);
  const extra = ops.filter((op) => !own.some(({ name, operation }) => name === op || operation.op === op));
  const members = [...own, ...extra.map((op) => kernel(op))].map((spec, i) => {
    const { op, ...options } = spec.operation;
    const fiat = library?.fiat?.functions[i];
    const inline = spec.role === "inline" || sets.length === 0 || (fiat && language?.keepsPortable?.(fiat)) === true;
    const contract = spec.part ?? fieldContract(field, op, options);
    return { name: spec.name, contract, hot: listed(spec), inline, vectors: spec.vectors };
  });
  return { field, library, members };
}

/** Beyond these, 32-bit code would take several times as long to prove and to compile as the rest of a library. */
const MOST_NARROW_BITS = 576;
const MOST_NARROW_PRODUCTS = 20_000;

/** The further operations that mean the same on limbs of either size. The others, such as `mulx`, take bare words. */
const ON_ELEMENTS = /^(\w+_lazy|double|triple|halve|set_one|carry|relax)$/;

function suitsNarrowLimbs({ field: { bits }, library, members }: Members): boolean {
  const further = members.slice(library?.kernels.length);
  if (further.some(({ contract }) => contract.kind === "field" && !ON_ELEMENTS.test(contract.op))) return false;
  const products = members.map(({ contract }) => (contract.kind === "formula" ? productCount(contract.formula) : 0));
  const ofWords = products.reduce((sum, count) => sum + count, 0) * Math.ceil(bits / 32) ** 2;
  return bits <= MOST_NARROW_BITS && ofWords <= MOST_NARROW_PRODUCTS;
}

/**
 * The members in the field's own word size, and if the target is to choose, on 32-bit limbs too. Those have no assembly, unless
 * they were asked for and one holds an element of the default API.
 */
export async function inWordSizes(
  field: ChosenField,
  { api, word }: { readonly api?: ApiName; readonly word?: WordBits },
  membersOf: (field: ChosenField, hasAssembly: boolean) => Promise<Members>,
): Promise<{ readonly wide?: Members; readonly narrow?: Members }> {
  if (field.word === 32 && !(api === "default" && isHalfWord(field))) return { narrow: await membersOf(field, false) };
  const own = await membersOf(field, true);
  const narrow =
    api === "default" && word === undefined && suitsNarrowLimbs(own) ? await narrowField(field) : undefined;
  return { wide: own, narrow: narrow && (await membersOf(narrow, false)) };
}

/** `takenNames` is asked only if there is a member that the library lacks. */
export function checkNames({ members, library }: Members, takenNames: () => (name: string) => boolean): void {
  const own = library?.kernels.length ?? 0;
  const isTaken = library && members.length > own ? takenNames() : () => false;
  for (const [i, { name }] of members.entries()) {
    const isRepeated = members.findIndex((member) => member.name === name) < i;
    if (i >= own && (isRepeated || isTaken(name))) {
      throw badInput(`this field already has a function named ${name}${isRepeated ? "" : ", which is no kernel"}`);
    }
  }
}
