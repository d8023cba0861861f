/** Builds the programs that race our slices: one in Rust for all fields, and one in Go for each that gnark-crypto has. */

import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dependencyLine, RELEASE_PROFILE, writeChanged } from "../crates.js";
import { GNARK, GNARK_VERSION } from "../peers/go.js";
import { buildFolder, projectRoot, runProgram } from "../tools.js";

interface Field {
  /** Its package in gnark-crypto. */
  readonly gnark?: string;
  readonly isHalfWord?: boolean;
}

export const FIELDS: Readonly<Record<string, Field>> = {
  bn254_scalar: { gnark: "ecc/bn254/fr" },
  bls12_381_scalar: { gnark: "ecc/bls12-381/fr" },
  bls12_381: { gnark: "ecc/bls12-381/fp" },
  pallas: {},
  secp256k1: {},
  goldilocks: { gnark: "field/goldilocks" },
  babybear: { gnark: "field/babybear", isHalfWord: true },
  koalabear: { isHalfWord: true },
  mersenne31: { isHalfWord: true },
};

const folderOf = (...parts: string[]): string => buildFolder("bench", "slices", ...parts);
const source = (file: string): string => readFileSync(join(projectRoot, "bench", "slices", file), "utf8");

function table(name: string, language: string): string {
  const settings = { name, prime: name.replaceAll("_", "-"), language, ops: ["mul", "slices"] };
  const limbs = FIELDS[name].isHalfWord ? { word: 32, strategy: "montgomery" } : { word: 64 };
  const lines = Object.entries({ ...settings, ...limbs }).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[field]]\n${lines.join("")}`;
}

/** The crates start from the results under generated/, and the packages from those of the crates. */
export function writeLibraries(retuning: readonly string[]): void {
  const all = Object.keys(FIELDS);
  const projects = [
    { language: "rust", names: all, from: join(projectRoot, "generated"), search: retuning },
    { language: "go", names: all.filter((name) => FIELDS[name].gnark), from: folderOf("rust"), search: [] },
  ];
  for (const { language, names, from, search } of projects) {
    const [folder, results] = [folderOf(language), folderOf(language, "results")];
    const tables = names.map((name) => table(name, language));
    writeChanged(join(folder, "fieldsmith.toml"), ['version = 1\nobjective = "throughput"\n', ...tables].join("\n"));
    for (const file of readdirSync(join(from, "results"))) {
      const isWanted =
        names.some((name) => new RegExp(`^${name}_(mul|\\w+_x\\d+)(_w32)?\\.json$`).test(file)) &&
        (language === "go" || !existsSync(join(results, file)));
      if (isWanted) copyFileSync(join(from, "results", file), join(results, file));
    }
    const options = search.length > 0 ? search : ["--time", "0"];
    runProgram(process.execPath, [join(projectRoot, "dist/cli/main.js"), "retune", folder, ...options]);
  }
}

/** Every side may use all that this CPU has, or with `avx2` nothing beyond that and ADX. */
export function rustRace(avx2: boolean): string {
  const folder = folderOf("race");
  const plonky3 = ["baby-bear", "dft", "field", "goldilocks", "koala-bear", "mersenne-31", "monty-31"] as const;
  const dependencies = [
    ...(["ark-bls12-381", "ark-bn254", "ark-ff", "halo2curves"] as const).map((crate) =>
      dependencyLine(crate, ["asm"]),
    ),
    ...(["ark-poly", ...plonky3.map((name) => `p3-${name}` as const)] as const).map((crate) => dependencyLine(crate)),
    ...Object.keys(FIELDS).map((name) => `${name} = { path = "../rust/${name}" }`),
  ];
  const manifest = [
    '[package]\nname = "race"\nedition = "2021"',
    '[[bin]]\nname = "race"\npath = "race.rs"',
    ["[dependencies]", ...dependencies].join("\n"),
    RELEASE_PROFILE,
    "[workspace]\n",
  ];
  writeChanged(join(folder, "Cargo.toml"), manifest.join("\n\n"));
  writeChanged(join(folder, "race.rs"), source("race.rs"));
  const held = '-Ctarget-cpu=x86-64-v3 -Ctarget-feature=+adx --cfg=fieldsmith_force="avx2"';
  const flags = { RUSTFLAGS: `${avx2 ? held : "-Ctarget-cpu=native"} -Dwarnings` };
  runProgram("cargo", ["build", "--quiet", "--release"], "", folder, flags);
  return join(folder, "target", "release", "race");
}

/** The tag noavx keeps gnark-crypto from AVX-512, which is all the vector code that it has. */
export function goRace(name: string, avx2: boolean): string | undefined {
  const { gnark } = FIELDS[name];
  if (gnark === undefined) return undefined;
  const [module, folder] = [folderOf("go"), folderOf("go", "races", name)];
  writeChanged(join(module, "go.mod"), `module race\n\ngo 1.25\n\nrequire ${GNARK} ${GNARK_VERSION}\n`);
  for (const file of gnark.endsWith("/fp") ? ["race.go"] : ["race.go", "transform.go"]) {
    writeChanged(
      join(folder, file),
      source(file).replace("OURS", `race/${name}`).replaceAll("PEER", `${GNARK}/${gnark}`),
    );
  }
  runProgram("go", ["build", `-tags=${avx2 ? "noavx" : ""}`, "-o", "race", "."], "", folder, {
    GOFLAGS: "-mod=mod -buildvcs=false",
  });
  return join(folder, "race");
}
