/** Compiles a header in each implementation that this CPU can run, and holds its answers against their models. */

import { join } from "node:path";
import { type LibraryKernel, specialCpus, type TunedNumber } from "../../emitter/kernels.js";
import { provides } from "../../ir/features.js";
import { hostCpu } from "../../optimizer/index.js";
import { notCertified } from "../../system/failure.js";
import { runTool } from "../../toolchain/tool.js";
import { driverSource, type Trial } from "./driver.js";
import { BUILD_LIMITS, type DriverBuild, examine } from "./examine.js";

export interface Implementation {
  /** For messages. */
  readonly name: string;
  /** What the header must say that it runs. */
  readonly reported: string;
  readonly options: readonly string[];
}

/** gcc collects no garbage below 128 MB unless told to. clang takes the option, and ignores it. */
const THRIFT = ["-pipe", "--param=ggc-min-heapsize=32768"];

/**
 * The build with no macro is optimized, as a user's is. The others differ from it in their kernels, and are not:
 * optimizing the portable products of a large field would take longer than all the rest of a command.
 */
export function implementationsOf(
  kernels: readonly LibraryKernel[],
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

/** Without x86's builtins, this is the C that ARM and WebAssembly get. */
export const narrowImplementations: readonly Implementation[] = [
  {
    name: "portable on 32-bit limbs",
    reported: "portable",
    options: ["-DFIELDSMITH_WORD=32", "-DFIELDSMITH_NO_INTRINSICS"],
  },
];

/** The functions that a header declares before its API ends. */
export function publicFunctions(text: string): string[] {
  const code = text.split("/* The API ends here.")[0].replace(/\/\*.*?\*\//gs, "");
  return [...code.replace(/^\s*#(.*\\\n)*.*/gm, "").matchAll(/(\w+)\s*\([^()]*\)\s*[;{]/g)].map(([, name]) => name);
}

/** Fails as "not-certified" on a wrong answer, and if a public function is among neither the calls nor the wrappers. */
export async function selfTest(trial: Trial, implementations: readonly Implementation[]): Promise<void> {
  const { file, text, reporter, wrappers = "", calls } = trial;
  const tried = new Set([reporter, ...calls.map((call) => call.function), ...(wrappers.match(/\w+(?=\()/g) ?? [])]);
  const untried = publicFunctions(text).filter((name) => !tried.has(name));
  if (untried.length > 0) throw notCertified(`${file}: the self-test has no model of ${untried.join(", ")}`);
  const builds = implementations.map(
    ({ name, reported, options }): DriverBuild => ({
      name,
      reported,
      async build(folder, program) {
        const built = await runTool(
          "cc",
          [...options, ...THRIFT, join(folder, "self-test.c"), "-o", program],
          folder,
          BUILD_LIMITS,
        );
        return built.succeeded ? undefined : `cc ${built.exceeded ?? "rejects it"}\n${built.output}`;
      },
    }),
  );
  const files = [
    { path: "header.h", text },
    { path: "self-test.c", text: `#include "header.h"\n${driverSource(trial)}` },
  ];
  await examine({ subject: file, reporter, files, calls }, builds);
}
