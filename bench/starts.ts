/** Code that the templates and the code generator give with no search. */

import { gnuFile } from "../emitter/assembly/files.js";
import { type FieldInfo, fieldContract, type Synthesis, synthesize } from "../fields/contracts.js";
import { hasLazyForm } from "../fields/representation.js";
import type { InstructionSet, Kernel } from "../ir/kernel.js";
import { tune } from "../optimizer/index.js";
import { headerFrame } from "../project/recipe.js";
import { sourceFile } from "./cache.js";
import type { Layout } from "./callers/operands.js";
import type { Operation } from "./fields.js";
import { compiledObject, type Setting } from "./libraries.js";

export async function startingKernel(
  synthesis: Synthesis,
  instructionSet: InstructionSet,
  frame = headerFrame(),
): Promise<Kernel> {
  const search = { budget: { seconds: 0 }, seed: 0, objective: "balanced" } as const;
  const { champions } = await tune({ ...synthesis, ...search, inPlace: true, instructionSet, frame });
  return champions[0].render(frame);
}

/** They are not tuned, so that no entrant's neighbours were chosen to suit it. Where limbs have room, they are lazy. */
async function additionsObject(field: FieldInfo): Promise<string> {
  const functions = [];
  for (const op of ["add", "sub"]) {
    const synthesis = await synthesize(fieldContract(field, hasLazyForm(field) ? `${op}_lazy` : op));
    functions.push({ symbol: `shared_${op}`, kernel: await startingKernel(synthesis, "adx"), comment: [] });
  }
  return compiledObject("cc", [sourceFile(gnuFile({ header: [], functions }), "S")]);
}

const additionsOf = new Map<string, string>();

export async function settingOf(op: Operation, layout: Layout): Promise<Setting> {
  const { modulus, strategy, limbs } = layout.field;
  const key = [modulus, strategy, limbs].join();
  const additions = additionsOf.get(key) ?? (await additionsObject(layout.field));
  additionsOf.set(key, additions);
  return { op, layout, additions };
}
