/** Peers in Go. A process can have only one Go runtime, so all of them are in one shared object. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseField } from "../../fields/modulus.js";
import { cached, toolchain } from "../cache.js";
import { COUNT, callers } from "../callers/loops.js";
import { benchField, type Operation, operations, type Row, symbolOf } from "../fields.js";
import { callerSource } from "../libraries.js";
import { buildFolder, once, runProgram } from "../tools.js";
import { type Peer, plainWords } from "./peer.js";

export const GNARK = "github.com/consensys/gnark-crypto";
export const GNARK_VERSION = "v0.22.0";
const CIRCL = "github.com/cloudflare/circl";

/** gnark-crypto's generator runs the two tools, in the versions that it requires itself. */
const MODULE = `module peers

go 1.25

require (
	${GNARK} ${GNARK_VERSION}
	${CIRCL} v1.6.5
)

tool (
	github.com/klauspost/asmfmt/cmd/asmfmt
	golang.org/x/tools/cmd/goimports
)
`;

const GENERATOR = `package main

import (
	"log"
	"os"

	"${GNARK}/field/generator"
)

func main() {
	name, modulus := os.Args[1], os.Args[2]
	if err := generator.Generate(name, "Element", modulus, name, generator.WithASM("asm", "../asm")); err != nil {
		log.Fatal(err)
	}
}
`;

/** The primes with a spare bit that gnark-crypto has no package for. Its generator writes one. */
const generatedFields = ["p224", "p434", "ed25519-scalar"];

const packageName = (field: string): string => field.replaceAll("-", "");

/** The import path, for each of the benchmark's fields. */
const gnark: Readonly<Record<string, string>> = {
  bn254: `${GNARK}/ecc/bn254/fp`,
  "bls12-381": `${GNARK}/ecc/bls12-381/fp`,
  "bls12-381-scalar": `${GNARK}/ecc/bls12-381/fr`,
  "bls12-377": `${GNARK}/ecc/bls12-377/fp`,
  p256: `${GNARK}/ecc/secp256r1/fp`,
  "p256-scalar": `${GNARK}/ecc/secp256r1/fr`,
  "secp256k1-montgomery": `${GNARK}/ecc/secp256k1/fp`,
  ...Object.fromEntries(generatedFields.map((field) => [field, `peers/${packageName(field)}`])),
};

const circl: Readonly<Record<string, string>> = {
  "curve25519-4x64": `${CIRCL}/math/fp25519`,
  p448: `${CIRCL}/math/fp448`,
};

/** Vector.Mul is its only product of whole arrays, so it also does the squares. */
function vectorCaller(prefix: string, op: Operation): string {
  return `
//export ${prefix}vector_arrays
func ${prefix}vector_arrays(output, input unsafe.Pointer, passes uintptr) {
	out, in := field.Vector((*[count]field.Element)(output)[:]), (*${prefix}operands)(input)
	for range passes {
		out.Mul(in.x[:], in.${op === "mul" ? "y" : "x"}[:])
	}
}
`;
}

function callersFile(field: string, op: Operation): string {
  const prefix = `${symbolOf(field, op)}_`;
  const isGnark = field in gnark;
  const owner = isGnark ? "(*field.Element)" : "field";
  const words: Record<string, string> = {
    ELEMENT: isGnark ? "field.Element" : "field.Elt",
    SQUARING: `${op === "square"}`,
    SQUARE: `${owner}.${isGnark ? "Square" : "Sqr"}`,
    MUL: `${owner}.Mul`,
    ADD: `${owner}.Add`,
    SUB: `${owner}.Sub`,
  };
  const text = callerSource("go")
    .replace('import "C"', `$&\nimport field "${gnark[field] ?? circl[field]}"`)
    .replaceAll("PREFIX", prefix)
    .replace(/\b[A-Z]+\b/g, (word) => words[word] ?? word);
  return isGnark ? text + vectorCaller(prefix, op) : text;
}

/** The highest level that Go can build for and this CPU has. Any CPU with ADX has the third. */
const nativeLevel = (): string => (/\bavx512vl\b/.test(readFileSync("/proc/cpuinfo", "utf8")) ? "v4" : "v3");

const library = once(() => {
  const files = [
    ["go.mod", MODULE],
    ["generate/main.go", GENERATOR],
    ["main.go", `package main\n\nconst count = ${COUNT}\n\nfunc main() {}\n`],
    ...Object.keys({ ...gnark, ...circl }).flatMap((field) =>
      operations.map((op) => [`${symbolOf(field, op)}.go`, callersFile(field, op)]),
    ),
  ];
  return cached([toolchain("go", "version"), ...files.flat()], "so", (output) => {
    const folder = buildFolder("bench", "go");
    rmSync(folder, { recursive: true });
    mkdirSync(join(folder, "generate"), { recursive: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
    const variables = { GOAMD64: nativeLevel(), GOFLAGS: "-mod=mod -buildvcs=false" };
    const go = (...args: string[]) => runProgram("go", args, "", folder, variables);
    go("build", "tool");
    for (const field of generatedFields) {
      go("run", "./generate", packageName(field), `${parseField(benchField(field).prime).modulus}`);
    }
    go("build", "-buildmode=c-shared", "-o", output, ".");
  });
});

export function goPeers({ bench, symbol, field }: Row): Peer[] {
  const peer = (name: string, prefix = `${symbol}_`, some: typeof callers | ["arrays"] = callers): Peer => ({
    name,
    kind: "hand-written",
    build: async () => [{ library: library(), prefix, callers: some }],
  });
  if (bench.name in circl) {
    const onWords = field.strategy === "unsaturated" && { representation: plainWords, differs: "works on full words" };
    return [{ ...peer("CIRCL"), ...onWords }];
  }
  if (!(bench.name in gnark)) return [];
  return [
    peer("gnark-crypto"),
    { ...peer("gnark-crypto's Vector.Mul", `${symbol}_vector_`, ["arrays"]), manyAtOnce: true },
  ];
}
