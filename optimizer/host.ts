/** The microarchitecture that this process runs on. */

import { readFileSync } from "node:fs";
import { microarchitectureOf } from "../ir/microarchitecture.js";

/** `cpuinfo` is the text of /proc/cpuinfo. */
export function microarchitectureIn(cpuinfo: string): string {
  const line = (key: string) => new RegExp(`^${key}\\s*: *(.*)$`, "m").exec(cpuinfo)?.[1].trim() ?? "";
  return microarchitectureOf(line("vendor_id"), Number(line("cpu family")), Number(line("model"))) ?? "unknown";
}

export function hostMicroarchitecture(): string {
  return process.arch === "x64" ? microarchitectureIn(readFileSync("/proc/cpuinfo", "utf8")) : "unknown";
}
