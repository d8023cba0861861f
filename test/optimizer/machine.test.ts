/** What is read of the machine, from made-up files of the kernel's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { timingCpus, usableCores } from "../../optimizer/cpu.js";
import { cpuIn, requireRunnable } from "../../optimizer/host.js";

const withFlags = (flags: string) => cpuIn(`model\t\t: 1\nmodel name\t: Chip\nflags\t\t: fpu ${flags}\n`);

test("a CPU runs the instruction sets whose features it has, all of them", () => {
  const sets = (flags: string) => withFlags(flags).instructionSets;
  assert.deepEqual(sets("bmi1 avx2 bmi2 adx"), ["avx2", "adx", "baseline"]);
  assert.deepEqual(sets("bmi1 bmi2 adx avx"), ["adx", "baseline"]);
  assert.deepEqual(sets("bmi1 avx2 bmi2"), ["baseline"]);
});

test("a CPU that cannot run the code is named, with what it lacks", () => {
  const haswell = withFlags("bmi1 avx2 bmi2");
  requireRunnable("baseline", haswell);
  assert.throws(() => requireRunnable("avx2", haswell), { kind: "machine", message: /\(Chip\) lacks ADX,/ });
  assert.throws(() => requireRunnable("baseline", { ...haswell, instructionSets: [] }), /not an x86-64/);
});

/** Sixteen CPUs, of which n and n + 8 share a core. */
function machine(files: Record<string, string>, allowed = "0-15") {
  return (path: string): string => {
    if (path === "/proc/self/status") return `Cpus_allowed:\tffff\nCpus_allowed_list:\t${allowed}\n`;
    const cpu = /cpu(\d+)\/topology/.exec(path)?.[1];
    return cpu ? `${Number(cpu) % 8},${(Number(cpu) % 8) + 8}\n` : path in files ? `${files[path]}\n` : "";
  };
}
const cores = (files: Record<string, string>, allowed?: string) => usableCores(machine(files, allowed), 16);

test("hyperthreads and the affinity mask limit the cores", () => {
  assert.deepEqual([cores({}), cores({}, "0,8-9"), usableCores(() => "", 6)], [8, 2, 6]);
});

test("a hybrid processor times on its large cores, unless none is allowed", () => {
  const hybrid = { "/sys/devices/cpu_core/cpus": "0-2" };
  assert.deepEqual(timingCpus(machine(hybrid, "1-5")), [1, 2]);
  assert.deepEqual(timingCpus(machine(hybrid, "4-5")), [4, 5]);
  assert.equal(cores(hybrid), 3);
});

test("the least quota of a nested control group and of those above it counts", () => {
  const nested = (top: string, slice: string, own: string) =>
    cores({
      "/proc/self/cgroup": "0::/ci.slice/job",
      "/proc/self/mountinfo": "30 24 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate",
      "/sys/fs/cgroup/cpu.max": `${top} 100000`,
      "/sys/fs/cgroup/ci.slice/cpu.max": `${slice} 100000`,
      "/sys/fs/cgroup/ci.slice/job/cpu.max": `${own} 50000`,
      "/sys/fs/cgroup/ci.slice/other/cpu.max": "1000 100000",
    });
  assert.equal(nested("max", "max", "max"), 8);
  assert.equal(nested("max", "max", "125000"), 3);
  assert.equal(nested("max", "200000", "250000"), 2);
  assert.equal(nested("10000", "200000", "max"), 1);
});

test("a quota of version 1 counts, wherever its hierarchy is mounted", () => {
  const limited = (root: string, own: string, quotas: Record<string, number>) =>
    cores({
      "/proc/self/cgroup": `5:cpuset:/elsewhere\n4:cpu,cpuacct:${own}\n0::/`,
      "/proc/self/mountinfo": [
        "40 36 0:35 / /groups/cpuset rw - cgroup cgroup rw,cpuset",
        `41 36 0:36 ${root} /groups/cpu\\040time rw master:9 - cgroup cgroup rw,cpu,cpuacct`,
        "42 36 0:37 / /groups/unified rw - cgroup2 cgroup2 rw",
      ].join("\n"),
      ...Object.fromEntries(
        Object.entries(quotas).flatMap(([folder, quota]) => [
          [`/groups/cpu time${folder}/cpu.cfs_quota_us`, `${quota}`],
          [`/groups/cpu time${folder}/cpu.cfs_period_us`, "100000"],
        ]),
      ),
    });
  assert.equal(limited("/", "/a/b", { "": -1, "/a": -1, "/a/b": -1 }), 8);
  assert.equal(limited("/", "/a/b", { "": -1, "/a": 300000, "/a/b": -1 }), 3);
  // A container sees its own group at the mount point, and still has the host's path in /proc/self/cgroup.
  assert.equal(limited("/docker/7f", "/docker/7f", { "": 200000 }), 2);
  assert.equal(limited("/docker/7f", "/docker/7f/inner", { "": 400000, "/inner": 100000 }), 1);
});
