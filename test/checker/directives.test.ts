import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../scratch.js";
import { repository } from "./repository.js";

const cwd = scratchFolder();
const run = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
const read = (path: string) => readFileSync(join(repository, path), "utf8");

/** Reads text in which each quoted name is followed by its numbers. */
function table(text: string): Map<string, bigint[]> {
  const rows = [...text.matchAll(/"([^"]+)"([^"]*)/g)];
  const integer = (numeral: string) => (numeral.startsWith("-") ? -BigInt(numeral.slice(1)) : BigInt(numeral));
  return new Map(rows.map(([, name, numbers]) => [name, (numbers.match(/-?0x[0-9a-f]+/g) ?? []).map(integer)]));
}

writeFileSync(
  join(cwd, "Run.v"),
  `${read("checker/extraction/Directives.v")}
${read("checker/extraction/DirectiveSamples.v")}
Extraction "samples.ml" digests.
Local Open Scope hex_Z_scope.
Set Printing Depth 1000.
Eval vm_compute in digests.
`,
);
const inCoq = table(run("coqc", "-w", "-extraction", "Run.v"));

copyFileSync(join(repository, "checker/extracted/zarith.ml"), join(cwd, "zarith.ml"));
writeFileSync(
  join(cwd, "print.ml"),
  `let numbers xs = String.concat " " (List.map (Z.format "%#x") xs)
let () = List.iter (fun (name, xs) -> Printf.printf "%S %s\\n" name (numbers xs)) Samples.digests`,
);
const sources = ["zarith.ml", "samples.mli", "samples.ml", "print.ml"];
run("ocamlfind", "ocamlopt", "-w", "-a", "-package", "zarith", "-linkpkg", ...sources, "-o", "print");
const inOcaml = table(run("./print"));

test("extracted code computes what Coq does", () => {
  assert.deepEqual([...inOcaml.keys()], [...inCoq.keys()]);
  for (const [name, expected] of inCoq) {
    assert.ok(expected[0] > 0n, name);
    assert.deepEqual(inOcaml.get(name), expected, name);
  }
});

test("every directive for integers has samples, Coq's own included", () => {
  const standard = join(run("coqc", "-where").trim(), "theories/extraction/ExtrOcamlZBigInt.v");
  const directives = read("checker/extraction/Directives.v") + readFileSync(standard, "utf8");
  const names = [...directives.matchAll(/^Extract (?:Inlined )?(?:Constant|Inductive) (\S+)/gm)].map(
    ([, name]) => name,
  );
  assert.ok(names.includes("Z.land") && names.includes("Z.add"));
  assert.deepEqual(
    names.filter((name) => !inCoq.has(name)),
    [],
  );
});

test("no other Coq file has a directive", () => {
  const pattern = "^\\s*(Extract (Inlined )?(Constant|Inductive)|Extraction (Implicit|Inline))|ExtrOcaml";
  const folders = ["coq", "templates", "checker"].map((folder) => join(repository, folder));
  const files = run("grep", "-rlE", "--include=*.v", pattern, ...folders);
  assert.equal(files.trim(), join(repository, "checker/extraction/Directives.v"));
});
