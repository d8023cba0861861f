/** Compiles a header in each implementation that this CPU can run, and holds its answers against their models. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type HeaderKernel, specialCpus, type TunedNumber } from "../../emitter/c/library/print.js";
import { provides } from "../../ir/features.js";
import { hostCpu } from "../../optimizer/index.js";
import { inOrder } from "../../system/concurrently.js";
import { notCertified } from "../../system/failure.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { runTool } from "../../toolchain/tool.js";
import { type Answer, answersIn, driverSource, isBlock, questions, type Trial } from "./driver.js";

export interface Implementation {
  /** For messages. */
  readonly name: string;
  /** What the header must say that it runs. */
  readonly reported: string;
  readonly options: readonly string[];
}

/** A fused kernel of hundreds of products is one function of several megabytes. */
const LIMITS = { cpuSeconds: 600, wallSeconds: 3600, memoryBytes: 16 * 2 ** 30 };

/** gcc collects no garbage below 128 MB unless told to. clang takes the option, and ignores it. */
const THRIFT = ["-pipe", "--param=ggc-min-heapsize=32768"];

/**
 * The build with no macro is optimized, as a user's is. The others differ from it in their kernels, and are not:
 * optimizing the portable products of a large field would take longer than all the rest of a command.
 */
export function implementationsOf(
  kernels: readonly HeaderKernel[],
  numbers: readonly TunedNumber[] = [],
): Implementation[] {
  const used = kernels.flatMap(({ assembly }) => assembly.map((code) => code.instructionSet));
  const sets = hostCpu().instructionSets.filter((set) => !provides(set, ["AVX2"]) || used.includes(set));
  const cpus = new Set(specialCpus(kernels, numbers));
  const forced = (reported: string, ...macros: string[]): Implementation => {
    const defined = macros.map((macro) => `FIELDSMITH_${macro.toUpperCase()}`);
    const options = [`FIELDSMITH_FORCE_${reported.toUpperCase()}`, ...defined].map((macro) => `-D${macro}`);
    return { name: [reported, ...defined].join(" with "), reported, options };
  };
  const best = sets[0] ?? "portable";
  const pins = cpus.size === 0 ? [[]] : ["general", ...cpus].map((cpu) => [`pin_${cpu}`]);
  return [
    { name: `${best}, as CPUID picks it`, reported: best, options: ["-O2"] },
    ...[[], ["no_int128"]].map((macros) => forced("portable", ...macros)),
    ...sets.flatMap((set) => pins.map((pin) => forced(set, ...pin))).slice(cpus.size === 0 ? 1 : 0),
  ];
}

/** The functions that a header declares before its API ends. */
export function publicFunctions(text: string): string[] {
  const code = text.split("/* The API ends here.")[0].replace(/\/\*.*?\*\//gs, "");
  return [...code.replace(/^\s*#(.*\\\n)*.*/gm, "").matchAll(/(\w+)\s*\([^()]*\)\s*[;{]/g)].map(([, name]) => name);
}

const hex = (word: number | bigint) => `0x${word.toString(16)}`;
const listed = (elements: readonly bigint[]) =>
  `{${[...elements.slice(0, 160).map(hex), ...(elements.length > 160 ? ["..."] : [])].join(", ")}}`;

/** In words, the first call that has a wrong answer or none. */
export function mismatch({ calls }: Trial, answers: readonly Answer[]): string | undefined {
  const index = calls.findIndex((call, i) => i >= answers.length || !call.isRight(answers[i]));
  if (index < 0) return undefined;
  const [call, answer] = [calls[index], answers.at(index)];
  const lines = call.arguments.map((given, i) => {
    if (!isBlock(given)) return hex(given);
    const before = given.over === undefined ? listed(given.elements) : `at argument ${given.over + 1}`;
    const after = answer && listed(answer.after[i]);
    return after === undefined || after === before ? before : `${before}, and afterwards ${after}`;
  });
  return [
    `${call.function} ${answer ? "gives a wrong result" : "does not return"}`,
    ...lines.map((line, i) => `  argument ${i + 1}: ${line}`),
    ...(answer?.returned ? [`  returned: ${hex(answer.returned)}`] : []),
  ].join("\n");
}

/** Fails as "not-certified" on a wrong answer, and if a public function is among neither the calls nor the wrappers. */
export async function selfTest(trial: Trial, implementations: readonly Implementation[]): Promise<void> {
  const { file, text, reporter, wrappers = "", calls } = trial;
  const tried = new Set([reporter, ...calls.map((call) => call.function), ...(wrappers.match(/\w+(?=\()/g) ?? [])]);
  const untried = publicFunctions(text).filter((name) => !tried.has(name));
  if (untried.length > 0) throw notCertified(`${file}: the self-test has no model of ${untried.join(", ")}`);
  await withTemporaryFolder(async (folder) => {
    const [source, asked] = [join(folder, "self-test.c"), join(folder, "questions")];
    writeFileSync(join(folder, "header.h"), text);
    writeFileSync(source, `#include "header.h"\n${driverSource(trial)}`);
    writeFileSync(asked, questions(trial));
    const confirmed: Buffer[] = [];
    const tryOne = async ([i, { name, reported, options }]: [number, Implementation]) => {
      const [program, answered] = [join(folder, `program${i}`), join(folder, `answers${i}`)];
      const failure = (reason: string) =>
        notCertified(`${file} fails its self-test in the implementation ${name}: ${reason}`);
      const built = await runTool("cc", [...options, ...THRIFT, source, "-o", program], folder, LIMITS);
      const messages = built.output.replaceAll(`${folder}/`, "").split("\n").slice(0, 12).join("\n");
      if (!built.succeeded) throw failure(`cc ${built.exceeded ?? "rejects it"}\n${messages}`);
      const ran = await runTool(program, [asked, answered], folder, { ...LIMITS, cpuSeconds: 60 });
      if (!existsSync(answered)) throw failure(`the test program does not start\n${ran.output}`);
      const bytes = readFileSync(answered);
      const wrong = !confirmed.some((known) => known.equals(bytes)) && mismatch(trial, answersIn(bytes, calls));
      if (wrong) throw failure(wrong);
      if (!ran.succeeded || ran.output !== reported) throw failure(`${reporter} gives "${ran.output}"`);
      confirmed.push(bytes);
    };
    // After a failure, the folder cannot be removed while another build still writes to it.
    const started: Promise<void>[] = [];
    const start = (entry: [number, Implementation]) => started[started.push(tryOne(entry)) - 1];
    await inOrder([...implementations.entries()], start).finally(() => Promise.allSettled(started));
  });
}
