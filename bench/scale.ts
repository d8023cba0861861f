/**
 * Whether cost grows with the work and no faster: `make bench-scale`. Each command runs on an input of a usual size and
 * on one ten times as large. The exit status is 1 if a target is missed. Arguments choose commands by name.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { isPrime } from "../fields/primality.js";
import { buildFolder, projectRoot, runProgram, ToolError } from "./tools.js";

const TARGET = { seconds: 15, megabytes: 500 };
const SAMPLE_MILLISECONDS = 10;
const PAGE_BYTES = 4096;
const MAIN = join(projectRoot, "dist/cli/main.js");

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** The resident memory of a process and of all below it. One that ends meanwhile counts for nothing. */
function residentBytes(pid: number | string): number {
  try {
    const own = PAGE_BYTES * Number(readFileSync(`/proc/${pid}/statm`, "utf8").split(" ")[1]);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    // Between its fork and its exec, a child shows its parent's pages as its own.
    const commandOf = (id: number | string) => readFileSync(`/proc/${id}/cmdline`, "utf8");
    const started = children.filter((child) => commandOf(child) !== commandOf(pid));
    return started.reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    return 0;
  }
}

async function costOf(args: readonly string[], folder: string): Promise<Cost> {
  const start = performance.now();
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, residentBytes(child.pid ?? 0));
  }, SAMPLE_MILLISECONDS);
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  clearInterval(sampler);
  if (status !== 0) throw new ToolError(`fieldsmith ${args.join(" ")} failed: ${errors}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: peak / 1e6 };
}

/** A prime of that many bits with no shape that a template could use. */
function plainPrime(bits: number, index = 0): string {
  const half = 1n << BigInt(bits - 1);
  let n = (half + (7n ** BigInt(bits + index) % half)) | 1n;
  while (!isPrime(n)) n += 2n;
  return `0x${n.toString(16)}`;
}

/** Products, sums and differences in turn, each of the value before it and of a recent one. */
function formula(operations: number): string {
  const names = ["a", "b", "c"];
  const lines = Array.from({ length: operations }, (_, i) => {
    const name = i + 1 < operations ? `t${i}` : "r";
    const line = `${name} = ${names.at(-1)} ${"*+-"[i % 3]} ${names.at(-2 - ((i * i) % Math.min(7, names.length - 1)))}`;
    names.push(name);
    return line;
  });
  return ["out r", "in a b c", ...lines].join("\n");
}

function manifest(fields: number): string {
  const table = (_: unknown, i: number) =>
    `[[field]]\nname = "f${i}"\nprime = "${plainPrime(256, i)}"\noutputs = ["gnu"]\n`;
  return Array.from({ length: fields }, table).join("\n");
}

/** A checkout of Fiat Cryptography with so many copies of one function. */
function writeCorpus(folder: string, files: number): void {
  const fieldsmith = (...args: string[]) => runProgram(process.execPath, [MAIN, ...args], "", folder);
  const [json, assembly] = ["fiat-json/src", "fiat-amd64/fiat_p256_mul"].map((part) => join(folder, "corpus", part));
  for (const part of [json, assembly]) mkdirSync(part, { recursive: true });
  const operation = ["p256", "--op", "mul"];
  const { results } = JSON.parse(fieldsmith("tune", ...operation, "--time", "0", "--out", "p256", "--json"));
  writeFileSync(join(json, "p256_64.json"), fieldsmith("synth", ...operation, "--variant", results[0].variant));
  for (let i = 0; i < files; i++) copyFileSync(join(folder, "p256/p256_mul.asm"), join(assembly, `${i}.asm`));
}

interface Job {
  readonly args: readonly string[];
  readonly size: string;
  /** The command whose output this one reads. */
  readonly after?: string;
  readonly prepare?: () => void;
}

/** In the order in which they run. */
function jobs(folder: string, times: 1 | 10): Job[] {
  const [operations, fields, files] = [30 * times, 3 * times, 20 * times];
  // The size of a product is the square of the prime's.
  const bits = times === 1 ? 320 : 1023;
  writeFileSync(join(folder, "long.formula"), formula(operations));
  mkdirSync(join(folder, "project"));
  writeFileSync(join(folder, "project/fieldsmith.toml"), manifest(fields));
  cpSync(join(folder, "project"), join(folder, "merged"), { recursive: true });
  const long = { size: `${operations} operations` };
  const project = { size: `${fields} fields`, after: "retune" };
  const fused = ["bls12-381", "--formula", "long.formula"];
  return [
    { ...long, args: ["synth", ...fused] },
    { ...long, args: ["tune", ...fused, "--time", "0", "--out", "tuned"] },
    { ...long, args: ["check", "tuned/bls12_381_long.S", "--field", ...fused], after: "tune" },
    { size: `${bits} bits`, args: ["lib", plainPrime(bits), "--name", "big", "--time", "0", "--out", "library"] },
    { size: project.size, args: ["retune", "project", "--time", "0"] },
    { ...project, args: ["merge", "project", "--out", "merged"] },
    { ...project, args: ["verify", "project"] },
    { ...project, args: ["report", "project", "--out", "report"] },
    { size: `${files} files`, args: ["corpus", "corpus"], prepare: () => writeCorpus(folder, files) },
  ];
}

const widths = [-8, -16, 8, 6, -2, -16, 8, 6, 8, 8];
function printRow(...cells: string[]): void {
  console.log(cells.map((cell, i) => (widths[i] < 0 ? cell.padEnd(-widths[i]) : cell.padStart(widths[i]))).join(""));
}

rmSync(buildFolder("scale"), { recursive: true });
const folders = [buildFolder("scale", "usual"), buildFolder("scale", "tenfold")];
const [usual, tenfold] = [jobs(folders[0], 1), jobs(folders[1], 10)];
const asked = process.argv.slice(2);
const chosen = usual.filter(({ args }) => asked.length === 0 || asked.includes(args[0]));
const commands = new Set(chosen.flatMap(({ args, after }) => [args[0], after]));
const verdicts: string[] = [];

console.log("Wall seconds, and peak megabytes over all processes");
printRow("command", "usual", "s", "MB", "", "tenfold", "s", "MB", "s ratio", "MB ratio");
for (const [i, { args }] of usual.entries()) {
  if (!commands.has(args[0])) continue;
  const pair = [usual[i], tenfold[i]];
  for (const job of pair) job.prepare?.();
  const [small, large] = [await costOf(pair[0].args, folders[0]), await costOf(pair[1].args, folders[1])];
  const cells = ({ size }: Job, { seconds, megabytes }: Cost) => [size, seconds.toFixed(1), megabytes.toFixed(0)];
  const ratios = [large.seconds / small.seconds, large.megabytes / small.megabytes].map((ratio) => ratio.toFixed(1));
  printRow(args[0], ...cells(pair[0], small), "", ...cells(pair[1], large), ...ratios);
  if (args[0] !== "tune" && args[0] !== "lib") continue;
  const isMet = large.seconds < TARGET.seconds && large.megabytes < TARGET.megabytes;
  if (!isMet) process.exitCode = 1;
  verdicts.push(
    `${args[0]} of ${pair[1].size} in under ${TARGET.seconds} s and ${TARGET.megabytes} MB: ${isMet ? "met" : "missed"}`,
  );
}
console.log(verdicts.join("\n"));
