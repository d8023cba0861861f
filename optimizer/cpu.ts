/** The processor that this process runs on. */

import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { InstructionSet } from "../ir/kernel.js";
import { Failure } from "../system/failure.js";

export interface Cpu {
  readonly model: string;
  /** Those that it can run, best first. Empty on another architecture. */
  readonly instructionSets: readonly InstructionSet[];
}

export function hostCpu(): Cpu {
  const model = cpus()[0]?.model.trim() ?? "unknown";
  if (process.arch !== "x64") return { model, instructionSets: [] };
  const flags = /^flags\s*:(.*)$/m.exec(readFileSync("/proc/cpuinfo", "utf8"))?.[1].split(" ") ?? [];
  const adx = ["bmi1", "bmi2", "adx"].every((flag) => flags.includes(flag));
  if (adx && flags.includes("avx2")) return { model, instructionSets: ["avx2", "adx", "baseline"] };
  return { model, instructionSets: adx ? ["adx", "baseline"] : ["baseline"] };
}

/** Under an emulator the kernel's list of features can be wrong. The harness then catches the illegal instruction. */
export function requireRunnable(instructionSet: InstructionSet, cpu = hostCpu()): void {
  if (cpu.instructionSets.includes(instructionSet)) return;
  const features = cpu.instructionSets.includes("adx") ? "AVX2" : "BMI2 or ADX";
  const lack = cpu.instructionSets.length === 0 ? "is not an x86-64 processor" : `lacks ${features}`;
  throw new Failure("machine", `this CPU (${cpu.model}) ${lack}, so it cannot time the code`);
}

/** The text of a file of the kernel's, or nothing. */
function kernelFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The physical cores that this process may run on, within its container's quota. Hyperthreads would disturb each other. */
export function usableCores(read = kernelFile, threads = availableParallelism()): number {
  const ranges = /^Cpus_allowed_list:\s*(\S+)/m.exec(read("/proc/self/status"))?.[1].split(",") ?? [];
  const allowed = ranges.flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
  const cores = new Set(
    allowed.map((cpu) => read(`/sys/devices/system/cpu/cpu${cpu}/topology/thread_siblings_list`) || cpu),
  );
  const [quota, period] = read("/sys/fs/cgroup/cpu.max").split(" ").map(Number);
  return Math.min(threads, cores.size || threads, Math.ceil(quota / period) || threads);
}
