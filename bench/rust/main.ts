/**
 * arkworks' own FFT and MSM over our crates, against its `asm` build: `make bench-rust`.
 *
 * A missed target does not change the exit status.
 */

import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { note, printLines } from "../../cli/output.js";
import { hostCpu } from "../../optimizer/index.js";
import { functionPath } from "../../project/store/store.js";
import { dependencyLine, RELEASE_PROFILE, writeChanged } from "../crates.js";
import { terminalLines } from "../report.js";
import { runCommand } from "../run.js";
import { buildFolder, projectRoot, runProgram, ToolError } from "../tools.js";

const TARGET = 1.35;

/** Each field, with the kernels that its task spends its time in. */
const FIELDS = {
  bn254: ["mul", "square", "mul_add"],
  bn254_scalar: ["mul"],
  bls12_381: ["mul", "square", "mul_add"],
  bls12_381_scalar: ["mul"],
};

const PROFILES = { lto: RELEASE_PROFILE, plain: "" };

interface Options {
  readonly time: string;
  readonly profile: keyof typeof PROFILES;
  readonly retune?: boolean;
}

const fieldsmith = (...args: string[]) =>
  runProgram(process.execPath, [join(projectRoot, "dist/cli/main.js"), ...args]);

/** A kernel starts from the result under generated/. One that has none is tuned, once. */
function writeCrates({ time, retune }: Options): void {
  const folder = buildFolder("bench", "rust", "fields");
  const tables = Object.entries(FIELDS).map(
    ([name, ops]) =>
      `[[field]]\nname = "${name}"\nprime = "${name.replaceAll("_", "-")}"\nlanguage = "rust"\nword = 64\nops = ${JSON.stringify(ops)}\n`,
  );
  writeChanged(join(folder, "fieldsmith.toml"), ["version = 1\n", ...tables].join("\n"));
  buildFolder("bench", "rust", "fields", "results");
  const untuned: string[] = [];
  for (const symbol of Object.entries(FIELDS).flatMap(([name, ops]) => ops.map((op) => `${name}_${op}`))) {
    const [own, committed] = [folder, join(projectRoot, "generated")].map((root) => join(root, functionPath(symbol)));
    if (retune || !(existsSync(own) || existsSync(committed))) untuned.push(`${symbol}_adx`);
    if (!existsSync(own) && existsSync(committed)) copyFileSync(committed, own);
  }
  if (untuned.length > 0) {
    note(`Tuning ${untuned.join(", ")}`);
    fieldsmith("retune", folder, "--time", time, "--only", untuned.join());
  }
  fieldsmith("retune", folder, "--time", "0");
}

/** arkworks uses its assembly only where the build names the processor's features. */
function builtRace({ profile }: Options): string {
  const folder = buildFolder("bench", "rust", profile);
  const dependencies = [
    ...(["ark-bls12-381", "ark-bn254", "ark-ff"] as const).map((crate) => dependencyLine(crate, ["asm"])),
    ...(["ark-ec", "ark-poly"] as const).map((crate) => dependencyLine(crate)),
    ...Object.keys(FIELDS).map((name) => `${name} = { path = "../fields/${name}", features = ["ark-ff"] }`),
  ];
  const manifest = [
    '[package]\nname = "race"\nedition = "2021"',
    '[[bin]]\nname = "race"\npath = "race.rs"',
    ["[dependencies]", ...dependencies].join("\n"),
    PROFILES[profile],
    "[workspace]\n",
  ];
  writeChanged(join(folder, "Cargo.toml"), manifest.join("\n\n"));
  writeChanged(join(folder, "race.rs"), readFileSync(join(projectRoot, "bench/rust/race.rs"), "utf8"));
  const target = buildFolder("bench", "rust", "target");
  const native = { RUSTFLAGS: "-Ctarget-cpu=native -Dwarnings" };
  runProgram("cargo", ["build", "--quiet", "--release", "--target-dir", target], "", folder, native);
  return join(target, "release", "race");
}

function main(options: Options): void {
  writeCrates(options);
  const timings = runProgram(builtRace(options), [])
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([curve, task, ours, theirs]) => ({ curve, task, ours: Number(ours), theirs: Number(theirs) }));
  const rows = timings.map(({ curve, task, ours, theirs }) => [
    `${curve} ${task}`,
    ...[ours, theirs].map((nanoseconds) => (nanoseconds / 1e6).toFixed(2)),
    (theirs / ours).toFixed(2),
    theirs / ours >= TARGET ? "met" : "missed",
  ]);
  const title = `arkworks' FFT of 2^14 and MSM of 2^10, in milliseconds, on ${hostCpu().model}`;
  printLines(terminalLines([{ title, heads: ["", "our field", "its asm", "ratio", `target ${TARGET}`], rows }]));
}

await runCommand(
  new Command("bench-rust")
    .option("--time <duration>", "for each kernel that is tuned", "20s")
    .option("--retune", "tune every hot kernel for this CPU, from the results at hand")
    .addOption(
      new Option("--profile <name>", "LTO, or cargo's plain release").choices(Object.keys(PROFILES)).default("plain"),
    )
    .exitOverride()
    .action(main),
  [ToolError],
);
