/** The functions that ours are raced against, and how each is built. */

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { initializer, literal } from "../emitter/c/constants.js";
import { crateFolder } from "./crates.js";
import type { FiatCode, HandWritten, Operation, Row } from "./fields.js";
import { assembleLibrary, compileLibrary, compileRust, ENTRY, exportedAsEntry, sourceFile } from "./libraries.js";
import { runProgram, ToolError } from "./tools.js";

export type PeerKind = "compiler" | "hand-written" | "derived" | "folder";

export interface PeerLabel {
  readonly name: string;
  readonly kind: PeerKind;
  /** A compiler's language, or the tool that wrote a folder's file. */
  readonly from?: "C" | "Rust" | "CryptOpt";
  /** How its contract differs from ours. */
  readonly differs?: string;
}

export interface Peer extends PeerLabel {
  /** Takes and gives full words that hold a value below p, whatever our representation is. */
  readonly plainWords?: boolean;
  /** The path of its shared object. */
  build(): Promise<string>;
}

export interface PeerFolders {
  /** Fiat Cryptography's fiat-c/src, for the fields whose C is in no crate. */
  readonly fiatC?: string;
  readonly assembly: readonly string[];
}

let compilers: ReturnType<typeof installedCompilers> | undefined;

/** gcc, clang, and each clang-N on the PATH that is another version. */
export function installedCompilers(): { readonly program: string; readonly name: string }[] {
  const numbered = (process.env.PATH ?? "")
    .split(":")
    .flatMap((folder) => (statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []))
    .filter((program) => /^clang-\d+$/.test(program));
  const byName = new Map<string, string>();
  for (const program of ["gcc", "clang", ...numbered.sort()]) {
    try {
      const name = `${program.split("-")[0]} ${Number.parseInt(runProgram(program, ["-dumpversion"]), 10)}`;
      if (!byName.has(name)) byName.set(name, program);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
  }
  return [...byName].map(([name, program]) => ({ name, program }));
}

/** What AWS-LC's copies of Fiat's older files expect from the file that includes them. */
const AWS_LC_MACROS = [
  "-DOPENSSL_UNUSED=",
  '-Dvalue_barrier_u64(x)=({ uint64_t hidden = (x); __asm__("" : "+r"(hidden)); hidden; })',
];

function fiatC(fiat: FiatCode, op: Operation, folders: PeerFolders): Peer[] {
  const inFolder = folders.fiatC === undefined ? undefined : resolve(folders.fiatC, `${fiat.file}.c`);
  const fromFolder = inFolder !== undefined && existsSync(inFolder);
  if (!fromFolder && fiat.awsPrefix === undefined) return [];
  const symbol = `${fromFolder ? fiat.prefix : fiat.awsPrefix}${op}`;
  const alias = `extern __typeof__(${symbol}) ${ENTRY} __attribute__((alias("${symbol}")));\n`;
  const options = ["-O3", "-march=native", "-w", ...AWS_LC_MACROS];
  const source = (): string =>
    fromFolder ? inFolder : join(crateFolder("aws-lc-sys"), "aws-lc/third_party/fiat", `${fiat.file}.h`);
  compilers ??= installedCompilers();
  return compilers.map(({ program, name }) => ({
    name: `Fiat's C, ${name}`,
    kind: "compiler",
    from: "C",
    build: () => compileLibrary(program, [...options, "-include", source(), sourceFile(alias, "c")], [source()]),
  }));
}

function fiatRust(fiat: FiatCode, op: Operation): Peer {
  const pointers = op === "mul" ? ["a", "b"] : ["a"];
  const build = () =>
    compileRust(`
      #[path = ${JSON.stringify(join(crateFolder("fiat-crypto"), "src", `${fiat.file}.rs`))}]
      mod fiat;
      #[no_mangle]
      pub unsafe extern "C" fn ${ENTRY}(out: *mut u64, ${pointers.map((name) => `${name}: *const u64`).join(", ")}) {
        fiat::${fiat.prefix}${op}(&mut *out.cast(), ${pointers.map((name) => `&*${name}.cast()`).join(", ")})
      }`);
  return { name: "Fiat's Rust, rustc", kind: "compiler", from: "Rust", build };
}

/** A tail call that supplies the arguments that follow the operands. */
function wrapper(op: Operation, symbol: string, definitions: string, extras: readonly [type: string, value: string][]) {
  const operands = op === "mul" ? ["a", "b"] : ["a"];
  const parameters = ["uint64_t *out", ...operands.map((name) => `const uint64_t *${name}`)];
  const text = `#include <stdint.h>
    ${definitions}
    void ${symbol}(${[...parameters, ...extras.map(([type]) => type)].join(", ")});
    void ${ENTRY}(${parameters.join(", ")}) {
      ${symbol}(${["out", ...operands, ...extras.map(([, value]) => value)].join(", ")});
    }\n`;
  return ["-O2", "-x", "c", sourceFile(text, "c")];
}

/** -1/p modulo 2^64, by Newton's method. */
function montgomeryFactor(p: bigint): bigint {
  let inverse = 1n;
  for (let step = 0; step < 6; step++) inverse = BigInt.asUintN(64, inverse * (2n - p * inverse));
  return BigInt.asUintN(64, -inverse);
}

function handWrittenLibrary(code: HandWritten, symbol: string, { op, field }: Row): Promise<string> {
  const assembled = (path: string, includeFolders: readonly string[]) =>
    assembleLibrary({ path, content: readFileSync(path), includeFolders }, symbol);
  switch (code.by) {
    case "s2n-bignum": {
      const crate = crateFolder("aws-lc-sys");
      const s2n = join(crate, "aws-lc/third_party/s2n-bignum/s2n-bignum-imported");
      const includes = [join(s2n, "include"), join(crate, "aws-lc/include"), join(crate, "generated-include")];
      return assembled(join(s2n, "x86_att", code.folder, `${symbol}.S`), includes);
    }
    case "nistz256": {
      const root = join(crateFolder("boring-sys"), "deps/boringssl");
      const [file, include] = [join(root, "gen/bcm/p256-x86_64-asm-linux.S"), join(root, "include")];
      // The squaring of scalars also takes a count.
      if (!symbol.includes("ord_sqr")) return assembled(file, [include]);
      return compileLibrary("cc", [`-I${include}`, file, ...wrapper(op, symbol, "", [["uint64_t", "1"]])]);
    }
    case "BoringSSL": {
      const root = join(crateFolder("boring-sys"), "deps/boringssl");
      return assembled(join(root, "third_party/fiat/asm", `${symbol}.S`), [join(root, "include")]);
    }
    case "OpenSSL": {
      const archive = runProgram("cc", ["-print-file-name=libcrypto.a"]).trim();
      if (!existsSync(archive)) throw new ToolError("there is no libcrypto.a; ./setup --bench installs it");
      return compileLibrary("cc", [exportedAsEntry(symbol), archive], [archive]);
    }
    case "blst": {
      const words = field.weights.map((weight) => BigInt.asUintN(64, field.modulus / weight));
      const entry = wrapper(op, symbol, `static const uint64_t modulus[] = ${initializer("uint64_t", words)};`, [
        ["const uint64_t *", "modulus"],
        ["uint64_t", literal("uint64_t", montgomeryFactor(field.modulus))],
      ]);
      // Without the preprocessor, fences meant for SGX enclaves stay in and halve the speed.
      const file = join(crateFolder("blst"), "blst/build/elf", `mulx_mont_${code.bits}-x86_64.s`);
      return compileLibrary("cc", ["-x", "assembler-with-cpp", file, ...entry]);
    }
  }
}

function difference(code: HandWritten, { op, field }: Row): string | undefined {
  switch (code.by) {
    case "s2n-bignum":
      if (code.plainWords) return "works on full words, below p";
      return field.strategy === "saturated" ? "returns a value below p" : undefined;
    case "nistz256":
      return code.symbols[op].includes("ord_sqr") ? "takes a count of squarings" : undefined;
    case "OpenSSL":
      if (field.strategy === "unsaturated") return "states no bounds on its limbs";
      return field.strategy === "montgomery" ? "tests for ADX on each call" : undefined;
    case "blst":
      return "takes the modulus as an argument";
    case "BoringSSL":
      return undefined;
  }
}

function handWrittenPeers(code: HandWritten, row: Row): Peer[] {
  // s2n-bignum has each function twice, with and without ADX.
  return (code.by === "s2n-bignum" ? ["", "_alt"] : [""]).map((suffix) => ({
    name: suffix ? `${code.by} alt` : code.by,
    kind: code.by === "BoringSSL" ? "derived" : "hand-written",
    differs: difference(code, row),
    plainWords: code.by === "s2n-bignum" && code.plainWords,
    build: () => handWrittenLibrary(code, code.symbols[row.op] + suffix, row),
  }));
}

/** The files of each folder, read once. */
const listings = new Map<string, { path: string; content: Buffer }[]>();

function assemblyFiles(folder: string) {
  const files =
    listings.get(folder) ??
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(asm|nasm|s)$/i.test(file))
      .sort()
      .map((file) => join(folder, file))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .map((path) => ({ path, content: readFileSync(path) }));
  listings.set(folder, files);
  return files;
}

/** CryptOpt ends each file with the record of its search. */
const CRYPTOPT_RECORD = /^; number reverted permutation/m;

/** The files under the folder that define one of the symbols, each of which is an identifier. */
function folderPeers(folder: string, symbols: readonly string[]): Peer[] {
  // A label, bare or inside a macro that adds a prefix.
  const label = new RegExp(`^[ \\t]*(?:\\w+\\()?(${symbols.join("|")})\\)?:`, "m");
  return assemblyFiles(folder).flatMap(({ path, content }): Peer[] => {
    const text = content.toString("latin1");
    const symbol = label.exec(text)?.[1];
    if (symbol === undefined) return [];
    const name = join(basename(resolve(folder)), relative(folder, path));
    const from = CRYPTOPT_RECORD.test(text) ? "CryptOpt" : undefined;
    return [{ name, kind: "folder", from, build: () => assembleLibrary({ path, content }, symbol) }];
  });
}

/** A folder's files are recognised by the symbol of our own function, or by Fiat's and CryptOpt's names. */
export function peersOf(row: Row, folders: PeerFolders): Peer[] {
  const { fiat, handWritten } = row.bench;
  const prefixes = [fiat?.prefix, fiat?.cryptOptPrefix].filter((prefix) => prefix !== undefined);
  const symbols = [row.symbol, ...prefixes.map((prefix) => `${prefix}${row.op}`)];
  return [
    ...(fiat ? [...fiatC(fiat, row.op, folders), fiatRust(fiat, row.op)] : []),
    ...handWritten.flatMap((code) => handWrittenPeers(code, row)),
    ...folders.assembly.flatMap((folder) => folderPeers(folder, symbols)),
  ];
}
