/** Random kernels and procedures in Go, against the reference. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { goKernels, goProcedures } from "../../emitter/go/portable/index.js";
import { isBlock } from "../../project/self-test/protocol.js";
import { outputOf, run, scratchFolder } from "../scratch.js";
import * as subjects from "./subjects.js";

const { library, roots } = subjects;
const renamed = (prefix: string) => subjects.randomKernels.map((kernel) => ({ ...kernel, name: prefix + kernel.name }));
const [wide, narrow] = [renamed("wide"), renamed("narrow")];

const printed = {
  wide: goKernels({ word: 64, kernels: [...wide, subjects.sumKernel] }),
  narrow: goKernels({ word: 32, kernels: narrow }),
  procedures: goProcedures({ library, roots, kernel: (name) => name }),
};

function procedureCall({ procedure, isInPlace, arguments: args }: subjects.ProcedureCall): string {
  const [out, ...rest] = args.map((given, i) => {
    const { name, bytes } = procedure.formals[i];
    if (!isBlock(given)) return `${BigInt.asUintN(8 * bytes, BigInt(given))}`;
    return i === 1 && isInPlace ? "out" : `${name === "message" ? "[]" : "&[...]"}uint${8 * bytes}{${given.elements}}`;
  });
  const call = `${procedure.name}(out, ${rest})`;
  return `{ out := ${out}; ${procedure.returned ? `r := ${call}` : `${call}; r := 0`}; fmt.Println(r, *out) }`;
}

const inputs = subjects.kernelInputs.map((values) => `{${values.flat()}}`);
const kernelCalls = (kernels: typeof wide) => `each(${kernels.map(({ name }) => name)}); fmt.Println("-")`;
const main = `import "fmt"

// The input of two words is the start of an output.
func each(kernels ...func(*[2]uint32, *[1]uint8, *[2]uint64, uint8, *[1]uint64, *[1]uint8, *[8]uint64)) {
  for _, f := range kernels {
    for _, in := range [][5]uint64{${inputs}} {
      halves, low, both, out := [2]uint32{}, [1]uint8{}, [1]uint64{in[3]}, [8]uint64{in[0], in[1]}
      f(&halves, &low, (*[2]uint64)(out[:]), uint8(in[2]), &both, &[1]uint8{uint8(in[4])}, &out)
      fmt.Println(halves, low, both, out)
    }
  }
}

func main() {
  ${[wide, narrow].map(kernelCalls).join("\n")}
  ${subjects.procedureCalls.map(procedureCall).join("\n")}
}`;

const folder = scratchFolder();
writeFileSync(join(folder, "go.mod"), "module subject\n\ngo 1.21\n");
for (const [name, text] of Object.entries({ ...printed, main })) {
  writeFileSync(join(folder, `${name}.go`), `package main\n\n${text}`);
}

for (const [GOARCH, ...emulator] of [["amd64"], ["mips", "qemu-mips"]]) {
  test(`random kernels and procedures in Go agree with the reference on ${GOARCH}, and use no heap`, () => {
    const options = { cwd: folder, env: { ...process.env, GOARCH, CGO_ENABLED: "0" } };
    const { status, stderr } = run("go", ["build", "-gcflags=-m", "-o", "main", "."], options);
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /(wide|narrow|procedures)\.go.*(to heap|leaking param)/);
    const [command, ...args] = [...emulator, "./main"];
    const parts = outputOf(command, args, options).split("-\n");
    const [first, second, procedures] = parts.map((part) => part.trimEnd().split("\n"));
    for (const lines of [first, second]) subjects.assertKernelsAgree(lines);
    subjects.assertProceduresAgree(procedures);
  });
}

test("gofmt and vet find nothing in them", () => {
  const files = Object.keys(printed).map((name) => `${name}.go`);
  assert.equal(outputOf("gofmt", ["-d", ...files], { cwd: folder }), "");
  outputOf("go", ["vet", "."], { cwd: folder });
});
