/** The functions that ours are raced against, and how each is built. */

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { FieldInfo } from "../cli/fields.js";
import { crateFolder } from "./crates.js";
import type { BenchField, FiatCode, HandWritten, Operation } from "./fields.js";
import { assembleLibrary, compileLibrary, compileRust, ENTRY, exportedAsEntry, sourceFile } from "./libraries.js";
import { runProgram, ToolError } from "./tools.js";

export type PeerKind = "compiler" | "hand-written" | "folder";

export interface Peer {
  readonly name: string;
  readonly kind: PeerKind;
  /** Takes and gives full words that hold a value below p, whatever our representation is. */
  readonly plainWords?: boolean;
  /** The path of its shared object. */
  build(): string | Promise<string>;
}

export interface PeerFolders {
  /** Fiat Cryptography's fiat-c/src, for the fields whose C is in no crate. */
  readonly fiatC?: string;
  readonly assembly: readonly string[];
}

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

function fiatPeers(fiat: FiatCode, op: Operation, folders: PeerFolders): Peer[] {
  const inFolder = folders.fiatC === undefined ? undefined : resolve(folders.fiatC, `${fiat.file}.c`);
  const fromFolder = inFolder !== undefined && existsSync(inFolder);
  if (!fromFolder && fiat.awsPrefix === undefined) return [fiatRust(fiat, op)];
  const symbol = `${fromFolder ? fiat.prefix : fiat.awsPrefix}${op}`;
  const alias = `extern __typeof__(${symbol}) ${ENTRY} __attribute__((alias("${symbol}")));\n`;
  const options = ["-O3", "-march=native", "-w", ...AWS_LC_MACROS];
  const source = (): string =>
    fromFolder ? inFolder : join(crateFolder("aws-lc-sys"), "aws-lc/third_party/fiat", `${fiat.file}.h`);
  return installedCompilers().map(({ program, name }) => ({
    name: `Fiat's C, ${name}`,
    kind: "compiler",
    build: () => compileLibrary(program, [...options, "-include", source(), sourceFile(alias, "c")]),
  }));
}

/** The same generated arithmetic, where no crate has it in C. */
function fiatRust(fiat: FiatCode, op: Operation): Peer {
  const pointers = op === "mul" ? ["a", "b"] : ["a"];
  const build = (): string =>
    compileRust(`
      #[path = ${JSON.stringify(join(crateFolder("fiat-crypto"), "src", `${fiat.file}.rs`))}]
      mod fiat;
      #[no_mangle]
      pub unsafe extern "C" fn ${ENTRY}(out: *mut u64, ${pointers.map((name) => `${name}: *const u64`).join(", ")}) {
        fiat::${fiat.prefix}${op}(&mut *out.cast(), ${pointers.map((name) => `&*${name}.cast()`).join(", ")})
      }`);
  return { name: "Fiat's Rust, rustc", kind: "compiler", build };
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

function handWrittenLibrary(code: HandWritten, op: Operation, field: FieldInfo): string | Promise<string> {
  const symbol = code.symbols[op];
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
    case "OpenSSL":
      return compileLibrary("cc", [exportedAsEntry(symbol), "-l:libcrypto.a"]);
    case "blst": {
      const words = field.weights.map((weight) => `0x${BigInt.asUintN(64, field.modulus / weight).toString(16)}`);
      const entry = wrapper(op, symbol, `static const uint64_t modulus[] = {${words.join(", ")}};`, [
        ["const uint64_t *", "modulus"],
        ["uint64_t", `0x${montgomeryFactor(field.modulus).toString(16)}`],
      ]);
      // Without the preprocessor, fences meant for SGX enclaves stay in and halve the speed.
      const file = join(crateFolder("blst"), "blst/build/elf", `mulx_mont_${code.bits}-x86_64.s`);
      return compileLibrary("cc", ["-x", "assembler-with-cpp", file, ...entry]);
    }
  }
}

function assemblyFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(asm|nasm|s|S)$/.test(file))
    .sort()
    .map((file) => join(folder, file));
}

/** The files under the folder that define one of the symbols, each of which is an identifier. */
function folderPeers(folder: string, symbols: readonly string[]): Peer[] {
  // A label, bare or inside a macro that adds a prefix.
  const label = new RegExp(`^[ \\t]*(?:\\w+\\()?(${symbols.join("|")})\\)?:`, "m");
  return assemblyFiles(folder).flatMap((path): Peer[] => {
    if (!statSync(path).isFile()) return [];
    const content = readFileSync(path);
    const symbol = label.exec(content.toString("latin1"))?.[1];
    if (symbol === undefined) return [];
    const name = join(basename(resolve(folder)), relative(folder, path));
    return [{ name, kind: "folder", build: () => assembleLibrary({ path, content }, symbol) }];
  });
}

/** `symbol` is that of our own function. A folder's files are recognised by it, or by Fiat's and CryptOpt's names. */
export function peersOf(bench: BenchField, op: Operation, symbol: string, field: FieldInfo, folders: PeerFolders) {
  const { fiat } = bench;
  const prefixes = [fiat?.prefix, fiat?.cryptOptPrefix].filter((prefix) => prefix !== undefined);
  const handWritten = bench.handWritten.map(
    (code): Peer => ({
      name: code.by,
      kind: "hand-written",
      plainWords: code.by === "s2n-bignum" && code.plainWords,
      build: () => handWrittenLibrary(code, op, field),
    }),
  );
  const symbols = [symbol, ...prefixes.map((prefix) => `${prefix}${op}`)];
  return [
    ...(fiat ? fiatPeers(fiat, op, folders) : []),
    ...handWritten,
    ...folders.assembly.flatMap((folder) => folderPeers(folder, symbols)),
  ];
}
