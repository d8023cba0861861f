/** Our portable Rust and the crate fiat-crypto, as `cargo build --release` compiles them. */

import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { portable } from "../../emitter/rust/code.js";
import { fiatItems, fiatModules } from "../../emitter/rust/fiat.js";
import type { WordBits } from "../../fields/contracts.js";
import type { FiatType } from "../../fields/fiat-functions.js";
import { cached, toolchain } from "../cache.js";
import { crateFolder } from "../crates.js";
import { projectRoot, runProgram } from "../tools.js";
import type { Contest } from "./race.js";
import { CALLS, codeOf, type Row } from "./rows.js";

const CROSS_RUSTC = join(projectRoot, "build/rust-cross/bin/rustc");

function entry({ field, fiat, kernel, inputs }: Row, module: string): string {
  const isNamed = (type: FiatType) => typeof type === "string";
  const array = (type: FiatType, text: string) =>
    `[${isNamed(type) ? `${module}::${field.name}_${type}(${text})` : text}; ${CALLS}]`;
  const call = `${module}::${field.name}_${fiat.kernel.name}(&mut out[i], ${inputs.map((_, i) => `&a${i}[i]`)})`;
  return `|passes, result| {
    let mut out = ${array(fiat.outputs[0], `[0; ${kernel.arguments[0].bounds.length}]`)};
    ${inputs.map((elements, i) => `let mut a${i} = ${array(fiat.inputs[i], `[${elements}]`)};`).join("\n")}
    for _ in 0..passes {
      for i in 0..${CALLS} { ${call}; black_box(()); }
      black_box((&mut out, ${inputs.map((_, i) => `&mut a${i}`)}));
    }
    for (i, x) in out[0]${isNamed(fiat.outputs[0]) ? ".0" : ""}.iter().enumerate() { result[i] = *x as u64; }
    ${kernel.arguments[0].bounds.length}
  }`;
}

/** What a crate of ours has where there is no assembly. */
function ours(rows: readonly Row[]): string {
  const [{ field }] = rows;
  const code = codeOf(rows);
  const inPlace = (text: string, [path, own]: [string, () => string]) =>
    text.replace(`mod ${basename(path, ".rs")};`, (line) => `${line.slice(0, -1)} {\n${own()}}`);
  const items = Object.entries(fiatModules(field.name, code)).reduce(inPlace, fiatItems(field.name, code));
  return `${items}\nmod code { ${portable(code, code.kernels)} }`;
}

/** wasm.ts calls `run`, and reads the elements. */
const source = (rows: readonly Row[], module: string) => `use core::hint::black_box;
#[path = ${JSON.stringify(join(crateFolder("fiat-crypto"), "src", `${rows[0].file}_${rows[0].word}.rs`))}]
mod fiat;
${ours(rows)}
static ENTRIES: &[fn(u32, &mut [u64; 128]) -> usize] = &[${rows.flatMap((row) => [entry(row, module), entry(row, "fiat")])}];
static mut RESULT: [u64; 128] = [0; 128];
#[no_mangle] extern "C" fn run(entry: usize, passes: u32) -> usize { ENTRIES[entry](passes, unsafe { &mut RESULT }) }
#[no_mangle] extern "C" fn element(i: usize) -> u64 { unsafe { RESULT[i] } }
fn main() {
  for line in std::io::stdin().lines() {
    let turn: Vec<u32> = line.unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
    let start = std::time::Instant::now();
    let count = run(turn[0] as usize, turn[1]);
    print!("{}", start.elapsed().as_nanos());
    for i in 0..count { print!(" {}", element(i)); }
    println!();
  }
}`;

function built(rows: readonly Row[], module: string, rustc = "rustc", options: readonly string[] = []): string {
  const [text, args] = [
    source(rows, module),
    ["--edition=2021", "--cap-lints=allow", "-Copt-level=3", ...options, "-"],
  ];
  return cached([toolchain(rustc), ...args, text], "bin", (output) => runProgram(rustc, [...args, "-o", output], text));
}

/** A program that speaks for a WebAssembly module with the exports `run(entry, passes)` and `element(i)`. */
export const underNode = (module: string): string[] => [
  process.execPath,
  "--no-liftoff",
  fileURLToPath(new URL("wasm.js", import.meta.url)),
  module,
];

const contest = (target: string, word: WordBits, build: Contest["build"]): Contest => ({
  name: `rust-${target}`,
  title: `Rust on ${target}`,
  word,
  has: () => true,
  build,
});

export const rustContests: readonly Contest[] = [
  contest("x86-64", 64, (rows) => [built(rows, "crate")]),
  { ...contest("const-x86-64", 64, (rows) => [built(rows, "const_fn")]), title: "Rust's const_fn on x86-64" },
  contest("wasm32", 32, (rows) =>
    underNode(built(rows, "crate", CROSS_RUSTC, ["--target=wasm32-unknown-unknown", "--crate-type=cdylib"])),
  ),
];
