/** Fieldsmith as a library. It prints nothing, writes only where it is asked to, and never ends the process. */

import { readFileSync } from "node:fs";
import { check as checkCode } from "../project/check/check.js";
import { lib as buildLibrary } from "../project/lib.js";
import type { Events } from "../project/project.js";
import { retune as retuneProject } from "../project/retune.js";
import { synth as synthesize } from "../project/synth.js";
import { tune as tuneFunctions } from "../project/tune.js";
import { verify as verifyProject } from "../project/verify/verify.js";
import { badInput, isFailure, notCertified, reasonOf } from "../system/failure.js";
import { withTemporaryFolder } from "../toolchain/assemble.js";
import type { Counterexample } from "../toolchain/certify.js";
import { FieldsmithError } from "./error.js";
import { checkOptions, libOptions, retuneOptions, synthOptions, tuneOptions, verifyOptions } from "./options.js";
import type * as Api from "./types.js";

export type * from "./types.js";
export { FieldsmithError };

/** Gathers the warnings of `action`, and gives every failure the one type. */
async function served<T>(
  action: (events: Events) => Promise<T>,
  control?: Api.Control,
): Promise<T & { warnings: string[] }> {
  const warnings: string[] = [];
  const events: Events = {
    warn: (message) => warnings.push(message),
    search: () => ({
      update: ({ fraction, evaluations, best }) => control?.onProgress?.({ fraction, evaluations, best }),
      stop() {},
    }),
  };
  try {
    return { ...(await action(events)), warnings };
  } catch (cause) {
    const code = !isFailure(cause) ? "internal" : cause.kind === "not-certified" ? cause.kind : "usage";
    throw new FieldsmithError(code, reasonOf(cause), { cause });
  }
}

function needed<T>(value: T | undefined, complaint: string): T {
  if (value === undefined) throw badInput(complaint);
  return value;
}

/** Word-level code for one function, proved to meet its contract. The printing is outside the proof. */
export function synth(options: Api.SynthOptions): Promise<Api.Synthesized> {
  return served(async (events) => {
    const { format = "fiat-json", ...request } = synthOptions(options);
    const { functions, source } = await synthesize({ ...request, format }, events);
    const [{ symbol, text, variant, variants }] = functions;
    return {
      symbol,
      contractText: text,
      source: source(),
      variant: variant.name,
      variants: variants.map(({ name }) => name),
    };
  });
}

/** Searches for the fastest assembly of one function on this CPU, and certifies it. It keeps this thread busy. */
export function tune(options: Api.TuneOptions): Promise<Api.Tuned> {
  const tuneIn = async (scratch: string, events: Events) => {
    const { out = scratch, ...request } = tuneOptions(options);
    needed(request.field ?? request.ir, "tune needs field or ir");
    const { deliveries, failures } = await tuneFunctions({ ...request, out, compare: false }, events);
    if (failures.length > 0) throw notCertified(failures[0].reason);
    const [{ files, summary, report }] = deliveries;
    const [nasm, gnu, record] = files.map((path) => readFileSync(path, "utf8"));
    const { symbol, contractText, variant, timing } = summary;
    const tuned = { symbol, contractText, gnu, nasm, record, variant };
    if (!timing || !report) return tuned;
    const { cycles, startCycles, evaluations, quiet, interrupted } = timing;
    return { ...tuned, timing: { cycles, startCycles, evaluations, quiet, interrupted } };
  };
  return served((events) => withTemporaryFolder((scratch) => tuneIn(scratch, events)), options);
}

/** Writes a library with a whole field into a folder, and goes on from what that folder has. */
export function lib(options: Api.LibOptions): Promise<Api.Library> {
  return served(async (events) => {
    const { field, out, ...request } = libOptions(options);
    const asked = { ...request, field: needed(field, "lib needs field"), out: needed(out, "lib needs out") };
    const { summary, files, interrupted } = await buildLibrary(asked, events);
    return { name: summary.name, files, kernels: summary.kernels.map(({ name }) => name), interrupted };
  }, options);
}

/** Makes the files of a manifest or a record, and keeps whatever is faster on this CPU. */
export function retune(options: Api.RetuneOptions): Promise<Api.Retuned> {
  return served((events) => {
    const { path, seconds, otherSeconds, ...request } = retuneOptions(options);
    return retuneProject(
      { ...request, path: needed(path, "retune needs path"), time: seconds, otherTime: otherSeconds },
      events,
    );
  }, options);
}

/** Certifies again what `retune`, `lib` or `tune` wrote. What it refuses is a result, and no error. */
export function verify(options: Api.VerifyOptions): Promise<Api.Verified> {
  return served(() => {
    const { path, program } = verifyOptions(options);
    return verifyProject(needed(path, "verify needs path"), program);
  });
}

function byName(values: Counterexample["inputs"]): Record<string, bigint[]> {
  return Object.fromEntries(values.map(({ name, elements }) => [name, elements]));
}

/** The checker's verdict on one function. Code that it refuses is a result, and no error. */
export function check(options: Api.CheckOptions): Promise<Api.Verdict> {
  return served(async (events) => {
    const request = checkOptions(options);
    needed(request.file ?? request.source, "check needs file or source");
    needed(request.file ?? request.field ?? request.ir, "source needs field or ir, to say what it should do");
    const { outcome } = await checkCode(request, events);
    for (const warning of outcome.warnings) events.warn(warning);
    const subject = { symbol: outcome.symbol, contractText: outcome.text };
    if (outcome.certified) {
      const { features, instructions, stackBytes, sha256 } = outcome;
      return { certified: true as const, ...subject, features, instructions, stackBytes, sha256 };
    }
    const { kind, reason, instruction, source: location, counterexample: found } = outcome;
    const counterexample = found && { inputs: byName(found.inputs), outputs: byName(found.outputs) };
    return { certified: false as const, ...subject, kind, reason, instruction, location, counterexample };
  });
}
