/** Random kernels and procedures in Rust, against the reference. The build checks for overflow, as a debug build does. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rustKernels, rustProcedures } from "../../emitter/rust/portable/index.js";
import { isBlock } from "../../project/self-test/protocol.js";
import { outputOf, scratchFolder } from "../scratch.js";
import * as subjects from "./subjects.js";

const { library, procedureCalls, randomKernels: kernels } = subjects;

const sharing = [...new Set(procedureCalls.filter((call) => call.isInPlace).map((call) => call.procedure.name))];
const inPlace = sharing.map((routine) => ({
  routine,
  name: `${routine}_over`,
  inPlace: { output: "out", input: "in" },
}));

const flavours = {
  wide: rustKernels({ word: 64, kernels }),
  narrow: rustKernels({ word: 32, kernels }),
  constant: rustKernels({ word: 64, kernels, isConst: true }),
};
const modules = {
  ...flavours,
  sum: rustKernels({ word: 64, kernels: [subjects.sumKernel] }),
  procedures: rustProcedures({ library, roots: [...subjects.roots, ...inPlace], kernel: () => "crate::sum::sum" }),
};

function procedureCall({ procedure, isInPlace, arguments: args }: subjects.ProcedureCall): string {
  const [out, ...rest] = args.map((given) => (isBlock(given) ? `[${given.elements}]` : `${given}`));
  const passed = rest.slice(isInPlace ? 1 : 0).map((text, i, all) => {
    const { kind, bytes } = procedure.formals.at(i - all.length);
    return kind === "reads" ? `&${text}` : `${BigInt.asUintN(8 * bytes, BigInt(text))}`;
  });
  const call = `procedures::${procedure.name}${isInPlace ? "_over" : ""}(&mut out, ${passed})`;
  return `let mut out = ${out}; ${procedure.returned ? `let r = ${call}` : `${call}; let r = 0`}; println!("{r} {out:?}");`;
}

const inputs = subjects.kernelInputs.map(([a, bit, both, bytes]) => `([${a}], ${bit}, [${both}], [${bytes}])`);
const kernelCalls = (module: string) => `for f in [${kernels.map(({ name }) => `${module}::${name}`)}] {
  for (a, bit, both, bytes) in inputs { println!("{:?}", f(&a, bit, &both, &bytes)); }
}`;
const main = `#![deny(warnings, unsafe_code)]
${Object.keys(modules)
  .map((name) => `mod ${name};`)
  .join("\n")}
fn main() {
  let inputs = [${inputs}];
  ${Object.keys(flavours).map(kernelCalls).join('\nprintln!("-");\n')}
  println!("-");
  ${procedureCalls.map(procedureCall).join("\n")}
}`;

const folder = scratchFolder();
const inFolder = (command: string, ...args: string[]) => outputOf(command, args, { cwd: folder });
for (const [name, text] of Object.entries({ ...modules, main })) writeFileSync(join(folder, `${name}.rs`), text);

test("random kernels and procedures in Rust satisfy clippy, and agree with the reference", () => {
  inFolder("clippy-driver", "--edition=2021", "main.rs");
  const parts = inFolder("./main").split("-\n");
  const [procedures, ...others] = parts.reverse().map((part) => part.trimEnd().split("\n"));
  assert.equal(others.length, Object.keys(flavours).length);
  for (const lines of others) subjects.assertKernelsAgree(lines);
  subjects.assertProceduresAgree(procedures);
});

test("rustfmt leaves them as they are", () => {
  const files = Object.keys(modules).map((name) => `${name}.rs`);
  for (const edition of ["2021", "2024"]) inFolder("rustfmt", "--edition", edition, "--emit=files", ...files);
  for (const [name, text] of Object.entries(modules))
    assert.equal(readFileSync(join(folder, `${name}.rs`), "utf8"), text);
});
