/** Our portable Rust and the crate fiat-crypto, as `cargo build --release` compiles them. */

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rustKernels } from "../../emitter/rust/portable/index.js";
import type { WordBits } from "../../fields/contracts.js";
import type { FiatType } from "../../fields/fiat-functions.js";
import { cached, toolchain } from "../cache.js";
import { crateFolder } from "../crates.js";
import { runProgram } from "../tools.js";
import type { Contest } from "./race.js";
import { CALLS, type Row } from "./rows.js";

function entry({ field, fiat, kernel, inputs }: Row, isOurs: boolean): string {
  const isNamed = (type: FiatType) => !isOurs && typeof type === "string";
  const array = (type: FiatType, text: string) =>
    `[${isNamed(type) ? `fiat::${field.name}_${type}(${text})` : text}; ${CALLS}]`;
  const args = inputs.map((_, i) => `&a${i}[i]`);
  const call = isOurs
    ? `out[i] = ours::${kernel.name}(${args})`
    : `fiat::${field.name}_${fiat.kernel.name}(&mut out[i], ${args})`;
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

/** wasm.ts calls `run`, and reads the elements. */
const source = (rows: readonly Row[]) => `use core::hint::black_box;
#[path = ${JSON.stringify(join(crateFolder("fiat-crypto"), "src", `${rows[0].file}_${rows[0].word}.rs`))}]
mod fiat;
mod ours { ${rustKernels({ word: rows[0].word, kernels: rows.map(({ kernel }) => kernel) })} }
static ENTRIES: &[fn(u32, &mut [u64; 128]) -> usize] = &[${rows.flatMap((row) => [entry(row, true), entry(row, false)])}];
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

function built(rows: readonly Row[], options: readonly string[]): string {
  const [text, args] = [source(rows), ["--edition=2021", "--cap-lints=allow", "-Copt-level=3", ...options, "-"]];
  return cached([toolchain("rustc"), ...args, text], "bin", (output) =>
    runProgram("rustc", [...args, "-o", output], text),
  );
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
  contest("x86-64", 64, (rows) => [built(rows, [])]),
  contest("wasm32", 32, (rows) => underNode(built(rows, ["--target=wasm32-unknown-unknown", "--crate-type=cdylib"]))),
];
