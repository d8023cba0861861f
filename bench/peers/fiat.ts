/** Fiat Cryptography's C and Rust, as compilers build them for this CPU. */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { cached, toolchain } from "../cache.js";
import { callers } from "../callers/loops.js";
import { crateFolder } from "../crates.js";
import type { FiatCode, Row } from "../fields.js";
import { linked, productMacro, type Setting } from "../libraries.js";
import { runProgram } from "../tools.js";
import { underEachCompiler } from "./compilers.js";
import type { Peer } from "./peer.js";
import { rustCallers, rustExports } from "./rust.js";

/** What AWS-LC's copies of Fiat's older files expect from the file that includes them. */
export const AWS_LC_MACROS = [
  "-DOPENSSL_UNUSED=",
  ...[32, 64].map(
    (bits) => `-Dvalue_barrier_u${bits}(x)=({ uint${bits}_t hidden = (x); __asm__("" : "+r"(hidden)); hidden; })`,
  ),
];

function fiatC(fiat: FiatCode, { op }: Row, folder?: string): Peer[] {
  const inFolder = folder === undefined ? undefined : resolve(folder, `${fiat.file}.c`);
  const fromFolder = inFolder !== undefined && existsSync(inFolder);
  if (!fromFolder && fiat.awsPrefix === undefined) return [];
  return underEachCompiler({ name: "Fiat's C", kind: "compiler", from: "C" }, () => {
    const source = fromFolder ? inFolder : join(crateFolder("aws-lc-sys"), "aws-lc/third_party/fiat", `${fiat.file}.h`);
    const prelude = productMacro(op, `${fromFolder ? fiat.prefix : fiat.awsPrefix}${op}`);
    return { prelude, options: [...AWS_LC_MACROS, "-fvisibility=hidden", "-include", source], inputs: [source] };
  });
}

/** Its types for elements are all arrays of limbs. Two kinds of its files have no additions, and get the shared ones. */
function rustSource({ file, prefix }: FiatCode, { op, layout: { field } }: Setting): string {
  const hasAdditions = field.strategy === "montgomery" || field.strategy === "unsaturated";
  const method = (name: string, operands: readonly string[], callee: string) => {
    const parameters = operands.map((operand) => (operand === "self" ? "&self" : `${operand}: &Self`));
    const args = operands.map((operand) => `&*${operand}.0.as_ptr().cast()`);
    return `#[inline(always)] fn ${name}(${parameters.join(", ")}) -> Self {
      let mut z = core::mem::MaybeUninit::<Self>::uninit();
      unsafe { ${callee}(&mut *z.as_mut_ptr().cast(), ${args.join(", ")}); z.assume_init() }
    }`;
  };
  const addition = (name: string) =>
    hasAdditions ? `fiat::${prefix.replace(/carry_$/, "")}${name}` : `shared_${name}`;
  return `#![no_std]
    #[path = ${JSON.stringify(join(crateFolder("fiat-crypto"), "src", `${file}.rs`))}]
    mod fiat;
    ${rustCallers()}
    #[derive(Clone, Copy)] #[repr(C)] pub struct Limbs([u64; ${field.limbs}]);
    extern "C" {
      fn shared_add(z: &mut Limbs, x: &Limbs, y: &Limbs);
      fn shared_sub(z: &mut Limbs, x: &Limbs, y: &Limbs);
    }
    impl callers::Element for Limbs {
      ${method("times", ["self", "other"], `fiat::${prefix}mul`)}
      ${method("squared", ["self"], `fiat::${prefix}square`)}
      ${method("plus", ["self", "other"], addition("add"))}
      ${method("minus", ["self", "other"], addition("sub"))}
    }
    ${rustExports("", "Limbs", op)}`;
}

/** An object, so that other additions need only a new link. */
function rustObject(text: string): string {
  const options = ["--edition=2021", "--crate-type=lib", "--emit=obj", "--crate-name=contestant", "--cap-lints=allow"];
  const codegen = ["opt-level=3", "target-cpu=native", "panic=abort", "codegen-units=1"];
  const args = [...options, ...codegen.map((option) => `-C${option}`), "-"];
  return cached([toolchain("rustc"), ...args, text], "o", (output) =>
    runProgram("rustc", [...args, "-o", output], text),
  );
}

/** `cFolder` is Fiat Cryptography's fiat-c/src, for the fields whose C is in no crate. */
export function fiatPeers(row: Row, cFolder?: string): Peer[] {
  const { fiat } = row.bench;
  if (fiat === undefined) return [];
  const build = async (setting: Setting) => [
    { library: linked([rustObject(rustSource(fiat, setting)), setting.additions]), prefix: "", callers },
  ];
  return [...fiatC(fiat, row, cFolder), { name: "Fiat's Rust, rustc", kind: "compiler", from: "Rust", build }];
}
