/** `fieldsmith doctor`: whether this machine can tune and certify, and how exactly it times. */

import type { Command } from "commander";
import { fieldContract, synthesize } from "../fields/contracts.js";
import { parseField } from "../fields/modulus.js";
import { processor, timing } from "../project/doctor/machine.js";
import { type Probed, probeTools } from "../project/doctor/tools.js";
import { reasonOf } from "../system/failure.js";
import { version } from "../system/version.js";
import { columns, exitStatus, printJson, printLines } from "./output.js";

const clocks = {
  counters: "the hardware cycle counter",
  tsc: "the time-stamp counter, calibrated to core cycles; the hardware counter is not available",
};

const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;

function lack(tool: Probed): string {
  return `${tool.name} ${tool.problem}. It ${tool.purpose}; on Debian it is in the package ${tool.package}.`;
}

async function examine() {
  const cpu = processor();
  const tools = await probeTools();
  const broken = tools.filter(({ problem }) => problem !== undefined);
  const problems = broken.filter(({ required }) => required).map(lack);
  const advice = broken.filter(({ required }) => !required).map(lack);
  const failed = (what: string) => (error: unknown) => {
    problems.push(`${what}: ${reasonOf(error)}`);
    return null;
  };
  const sample = await synthesize(fieldContract(parseField("p256"), "mul")).catch(failed("The checker does not work"));
  const timed = sample && (await timing(sample).catch(failed("Code cannot be timed")));
  if (!cpu.instructionSets.includes("adx")) advice.push("Without BMI2 and ADX, a search here needs --baseline.");
  if (!cpu.instructionSets.includes("avx2")) advice.push("Vector code can be certified here, but not tuned.");
  if (timed && !timed.quiet) advice.push("The machine is busy, so searches will find less. Stop other work first.");
  return { ready: problems.length === 0, cpu, checker: sample !== null, timing: timed, tools, problems, advice };
}

function lines({ ready, cpu, checker, timing, tools, problems, advice }: Awaited<ReturnType<typeof examine>>) {
  const features = Object.entries(cpu.features).map(([name, present]) => (present ? name : `no ${name}`));
  const noise =
    timing &&
    `retune believes gains above ${percent(timing.noise)}; equal code differed by ${percent(timing.copiesDiffer)}`;
  const rows = [
    ["Fieldsmith", `${version}, on Node ${process.versions.node}`],
    ["Checker", checker ? "works" : "does not work"],
    ["CPU", `${cpu.model}${cpu.virtual ? ", in a virtual machine" : ""}`],
    ["Microarchitecture", cpu.microarchitecture],
    ["Features", features.join(", ")],
    ["Cores to search on", cpu.cores],
    ["Clock", timing ? clocks[timing.clock] : "not measured"],
    ["Noise", noise ?? "not measured"],
    ...tools.map(({ name, version = "missing" }) => [name, version]),
  ];
  return [...columns(rows), "", ...advice, ...problems, ready ? "Ready to tune and certify." : "Not ready."];
}

async function doctor({ json }: { readonly json?: boolean }): Promise<void> {
  const findings = await examine();
  if (json) printJson({ version: 1, fieldsmith: version, node: process.versions.node, ...findings });
  else printLines(lines(findings));
  if (!findings.ready) process.exitCode = exitStatus.usage;
}

export function register(program: Command): void {
  program
    .command("doctor")
    .description("report this CPU's features, the clock, the noise and any missing tool")
    .option("--json", "print one JSON object")
    .action(doctor);
}
