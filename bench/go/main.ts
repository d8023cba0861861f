/**
 * Races Go packages against gnark-crypto, both under a plain `go build`. Our packages start from the results in
 * generated/, and products that were never tuned on this CPU get a search, as `lib` would give them. Any arguments go to
 * `retune` instead, such as `--time 0`. What it finds is kept for the next run.
 */

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { readFunction } from "../../project/store/store.js";
import { GNARK, GNARK_VERSION } from "../peers/go.js";
import { buildFolder, projectRoot, runProgram } from "../tools.js";

const FIELDS = [
  { name: "bn254", prime: "bn254", peer: "bn254/fp" },
  { name: "bls12_381", prime: "bls12-381", peer: "bls12-381/fp" },
  { name: "bls12_381_scalar", prime: "bls12-381-scalar", peer: "bls12-381/fr" },
];

const SEARCH = "20s";

const targetOf = (operation: string): number => (/^(Mul|Square|point)/.test(operation) ? 1.2 : 1);

interface Row {
  readonly name: string;
  /** In nanoseconds. */
  readonly ours: number;
  readonly peer: number;
  readonly ratio: number;
}

const folder = buildFolder("bench", "go-packages");

function write(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function writePackages(options: readonly string[]): void {
  const tables = FIELDS.map(({ name, prime }) => `[[field]]\nname = "${name}"\nprime = "${prime}"\nlanguage = "go"\n`);
  write("fieldsmith.toml", ["version = 1\n", ...tables].join("\n"));
  const [committed, results] = [
    join(projectRoot, "generated", "results"),
    buildFolder("bench", "go-packages", "results"),
  ];
  const isWanted = (file: string) => FIELDS.some(({ name }) => file.replace(/_(mul|square)\.json$/, "") === name);
  for (const file of readdirSync(committed).filter((each) => isWanted(each) && !existsSync(join(results, each)))) {
    copyFileSync(join(committed, file), join(results, file));
  }
  const retune = (...args: readonly string[]) =>
    runProgram(process.execPath, [join(projectRoot, "dist", "cli", "main.js"), "retune", folder, ...args]);
  retune("--time", "0");
  const isUntuned = (symbol: string) =>
    !readFunction(folder, symbol)?.races.some(({ cpu }) => cpu === hostMicroarchitecture());
  const untuned = FIELDS.flatMap(({ name }) => [`${name}_mul`, `${name}_square`]).filter(isUntuned);
  if (options.length > 0) retune(...options);
  else if (untuned.length > 0) retune("--time", SEARCH, "--only", untuned.map((symbol) => `${symbol}_adx`).join(","));
}

/** The path of the field's race. */
function built({ name, peer }: (typeof FIELDS)[number]): string {
  const source = (file: string) => readFileSync(join(projectRoot, "bench", "go", file), "utf8");
  const own = `races/${name}`;
  write(`${own}/ours/side.go`, source("side.go").replace("FIELD", `race/${name}`));
  write(`${own}/peer/side.go`, source("side.go").replace("FIELD", `${GNARK}/ecc/${peer}`));
  write(`${own}/race.go`, source("race.go").replace("OURS", `race/${own}/ours`).replace("PEER", `race/${own}/peer`));
  runProgram("go", ["build", "-o", `${own}/race`, `./${own}`], "", folder, { GOFLAGS: "-mod=mod -buildvcs=false" });
  return join(folder, own, "race");
}

function report(races: readonly (readonly Row[])[]): void {
  const line = (first: string, cells: readonly string[]) =>
    console.log(first.padEnd(22) + cells.map((cell) => cell.padStart(25)).join(""));
  const time = (nanoseconds: number) => nanoseconds.toFixed(nanoseconds < 100 ? 1 : 0).padStart(7);
  console.log(`Nanoseconds for ours and for gnark-crypto ${GNARK_VERSION}, and their ratio. * marks a missed target.`);
  line(
    "operation (target)",
    FIELDS.map(({ prime }) => `${prime} `),
  );
  for (const [i, { name }] of races[0].entries()) {
    const cells = races.map((rows) => {
      const { ours, peer, ratio } = rows[i];
      return `${time(ours)}${time(peer)}  ${ratio.toFixed(2)}${Number(ratio.toFixed(2)) < targetOf(name) ? "*" : " "}`;
    });
    line(`${name} (${targetOf(name).toFixed(1)})`, cells);
  }
}

writePackages(process.argv.slice(2));
write("go.mod", `module race\n\ngo 1.25\n\nrequire ${GNARK} ${GNARK_VERSION}\n`);
report(FIELDS.map(built).map((program) => JSON.parse(runProgram(program, []))));
