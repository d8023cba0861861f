/** The processor that this process runs on, as /proc/cpuinfo describes it. */

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { FEATURES, type Feature, featuresOf, flagsOf, type InstructionSet, setsWithin } from "../ir/features.js";
import { microarchitectureOf } from "../ir/microarchitecture.js";
import { Failure } from "../system/failure.js";

export interface Cpu {
  readonly model: string;
  /** Such as "zen3", or "unknown". */
  readonly microarchitecture: string;
  readonly features: readonly Feature[];
  /** Those that it can run, best first. Empty on another architecture. */
  readonly instructionSets: readonly InstructionSet[];
  /** Whether a hypervisor runs it. */
  readonly virtual: boolean;
}

/** `cpuinfo` is the text of /proc/cpuinfo on x86-64. */
export function cpuIn(cpuinfo: string): Cpu {
  const line = (key: string) => new RegExp(`^${key}\\s*: *(.*)$`, "m").exec(cpuinfo)?.[1].trim() ?? "";
  const flags = line("flags").split(" ");
  const features = FEATURES.filter((feature) => flagsOf(feature).every((flag) => flags.includes(flag)));
  const core = microarchitectureOf(line("vendor_id"), Number(line("cpu family")), Number(line("model")));
  return {
    model: line("model name") || "unknown",
    microarchitecture: core ?? "unknown",
    features,
    instructionSets: setsWithin(features),
    virtual: flags.includes("hypervisor"),
  };
}

let host: Cpu | undefined;

export function hostCpu(): Cpu {
  host ??=
    process.arch === "x64"
      ? cpuIn(readFileSync("/proc/cpuinfo", "utf8"))
      : { ...cpuIn(""), model: cpus()[0]?.model.trim() ?? "unknown", instructionSets: [] };
  return host;
}

export const hostMicroarchitecture = (): string => hostCpu().microarchitecture;

/** Under an emulator the kernel's list of features can be wrong. The harness then catches the illegal instruction. */
export function requireRunnable(set: InstructionSet, { model, features, instructionSets } = hostCpu()): void {
  if (instructionSets.includes(set)) return;
  const missing = featuresOf(set).filter((feature) => !features.includes(feature));
  const lack = instructionSets.length === 0 ? "is not an x86-64 processor" : `lacks ${missing.join(", ")}`;
  throw new Failure("machine", `this CPU (${model}) ${lack}, so it cannot time the code`);
}
