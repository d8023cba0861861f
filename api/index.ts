/** Fieldsmith as a library. It prints nothing, writes only temporary files, and never ends the process. */

import { requireRunnable } from "../cli/certified-kernel.js";
import { checkFile } from "../cli/check.js";
import { chooseField } from "../cli/field-options.js";
import { withNotesIn } from "../cli/output.js";
import { searchOf } from "../cli/search-options.js";
import { storedResultText } from "../cli/stored-result.js";
import { chooseVariant, sourceText } from "../cli/synth.js";
import { targetOf } from "../cli/target-options.js";
import { fiatTask, fieldTasks, type Task } from "../cli/tasks.js";
import { requireTunable, tuneTask } from "../cli/tuned-task.js";
import { badInput, isFailure, reasonOf } from "../system/failure.js";
import type { Counterexample } from "../toolchain/certify.js";
import { FieldsmithError } from "./error.js";
import { checkOptions, synthOptions, tuneOptions } from "./options.js";
import type { CheckOptions, Synthesized, SynthOptions, Tuned, TuneOptions, Verdict } from "./types.js";

export type * from "./types.js";
export { FieldsmithError };

async function quietly<T>(action: (warnings: readonly string[]) => Promise<T>): Promise<T> {
  const warnings: string[] = [];
  try {
    return await withNotesIn(warnings, () => action(warnings));
  } catch (cause) {
    const code = isFailure(cause, "usage", "rejected", "damaged")
      ? "usage"
      : isFailure(cause, "not-certified")
        ? "not-certified"
        : "internal";
    throw new FieldsmithError(code, reasonOf(cause), { cause });
  }
}

/** Word-level code for one function, proved to meet its contract. The printing is outside the proof. */
export function synth(options: SynthOptions): Promise<Synthesized> {
  return quietly(async (warnings) => {
    const settings = synthOptions(options);
    const field = await chooseField(settings.field, settings);
    const [task] = await fieldTasks(field, settings);
    return {
      symbol: task.symbol,
      contractText: task.text,
      source: sourceText(field.name, [task], settings),
      variant: chooseVariant(task, settings).name,
      variants: task.variants.map(({ name }) => name),
      warnings,
    };
  });
}

async function taskOf(settings: ReturnType<typeof tuneOptions>): Promise<Task> {
  if (settings.ir !== undefined) return fiatTask(settings.ir, settings);
  if (settings.field === undefined) throw badInput("tune needs field or ir");
  const [task] = await fieldTasks(await chooseField(settings.field, settings), settings);
  return task;
}

/** Searches for the fastest assembly of one function on this CPU, and certifies it. It keeps this thread busy. */
export function tune(options: TuneOptions): Promise<Tuned> {
  return quietly(async (warnings) => {
    const settings = tuneOptions(options);
    const search = searchOf(settings);
    requireRunnable(targetOf(settings), search);
    const task = await taskOf(settings);
    await requireTunable([task], search, settings);
    const { result, record } = await tuneTask(task, search, settings, {
      signal: options.signal,
      onProgress: ({ fraction, evaluations, best }) => options.onProgress?.({ fraction, evaluations, best }),
    });
    const [nasm, gnu] = result.forms.map(({ text }) => text);
    const { symbol, contractText, variant } = record;
    const tuned = { symbol, contractText, gnu, nasm, record: storedResultText(record), variant, warnings };
    if (!record.timing) return tuned;
    const { cycles, startCycles, evaluations, quiet, interrupted } = record.timing;
    return { ...tuned, timing: { cycles, startCycles, evaluations, quiet, interrupted } };
  });
}

function byName(values: Counterexample["inputs"]): Record<string, bigint[]> {
  return Object.fromEntries(values.map(({ name, elements }) => [name, elements]));
}

/** The checker's verdict on one function. Code that it refuses is a result, and no error. */
export function check(options: CheckOptions): Promise<Verdict> {
  return quietly<Verdict>(async (warnings) => {
    const { file = "-", source, ...settings } = checkOptions(options);
    const { outcome } = await checkFile(file, settings, source === undefined ? undefined : Buffer.from(source));
    const subject = {
      symbol: outcome.symbol,
      contractText: outcome.text,
      warnings: [...warnings, ...outcome.warnings],
    };
    if (outcome.certified) {
      const { features, instructions, stackBytes, sha256 } = outcome;
      return { certified: true, ...subject, features, instructions, stackBytes, sha256 };
    }
    const { kind, reason, instruction, source: location, counterexample: found } = outcome;
    const counterexample = found && { inputs: byName(found.inputs), outputs: byName(found.outputs) };
    return { certified: false, ...subject, kind, reason, instruction, location, counterexample };
  });
}
