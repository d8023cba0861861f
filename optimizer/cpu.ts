/** Which of the machine's CPUs this process may use, and how much of them. */

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";

type Reader = (path: string) => string;

/** The text of a file of the kernel's, or nothing. */
function kernelFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The numbers of a list such as "0-3,8". */
function numbersIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => Number(first) + i),
  );
}

/**
 * The CPUs that code is timed on: those of the affinity mask, and of a hybrid processor only its large cores if the
 * mask has any. The small ones are another microarchitecture, with a cycle counter of their own.
 */
export function timingCpus(read: Reader = kernelFile): number[] {
  const allowed = numbersIn(/^Cpus_allowed_list:(.*)/m.exec(read("/proc/self/status"))?.[1] ?? "");
  const large = numbersIn(read("/sys/devices/cpu_core/cpus")).filter((cpu) => allowed.includes(cpu));
  return large.length > 0 ? large : allowed;
}

/** The folders of this process's control group and of those above it, in each mounted hierarchy that limits time. */
function controlGroups(read: Reader): string[] {
  const memberships = [...read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(.*)$/gm)];
  const mounts = read("/proc/self/mountinfo").matchAll(/^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S* (\S+)$/gm);
  const unescaped = (path: string) =>
    path.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return [...mounts].flatMap(([, root, mountPoint, type, options]) => {
    if (type === "cgroup" && !options.split(",").includes("cpu")) return [];
    // Version 2 has one hierarchy, whose line names no controller.
    const controller = type === "cgroup" ? "cpu" : "";
    const own = memberships.find(([, controllers]) => controllers.split(",").includes(controller))?.[2] ?? "/";
    const below = relative(unescaped(root), own).split("/");
    const steps = below[0] === ".." ? [] : below;
    return [[], ...steps.map((_, i) => steps.slice(0, i + 1))].map((path) => join(unescaped(mountPoint), ...path));
  });
}

/** In CPUs. No limit is written "max" in version 2, and -1 in version 1. */
function quotaOf(group: string, read: Reader): number {
  const text = (name: string) => read(join(group, name));
  const limit = text("cpu.max") || `${text("cpu.cfs_quota_us")} ${text("cpu.cfs_period_us")}`;
  const [quota, period] = limit.split(" ").map(Number);
  return quota > 0 && period > 0 ? quota / period : Number.POSITIVE_INFINITY;
}

/** The physical cores that a search may run on, within every quota above it. Hyperthreads would disturb each other. */
export function usableCores(read: Reader = kernelFile, threads = availableParallelism()): number {
  const siblings = (cpu: number) => read(`/sys/devices/system/cpu/cpu${cpu}/topology/thread_siblings_list`) || cpu;
  const cores = new Set(timingCpus(read).map(siblings));
  const quotas = controlGroups(read).map((group) => Math.ceil(quotaOf(group, read)));
  return Math.min(threads, cores.size || threads, ...quotas);
}
