/** Our portable Go and Fiat's, as `go build` compiles them. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fiatGo } from "../../emitter/go/fiat.js";
import { kernelName } from "../../emitter/go/names.js";
import { goKernels } from "../../emitter/go/portable/index.js";
import { exportedName } from "../../emitter/go/portable/text.js";
import type { WordBits } from "../../fields/contracts.js";
import type { FiatType } from "../../fields/fiat-functions.js";
import { cached, toolchain } from "../cache.js";
import { moduleFolder } from "../go-modules.js";
import { buildFolder, once, runProgram } from "../tools.js";
import type { Contest } from "./race.js";
import { CALLS, codeOf, type Row } from "./rows.js";

/** A file of Fiat's output, and what its names start with. */
interface FiatFile {
  readonly path: string;
  readonly prefix: string;
}

function entry({ fiat, kernel, inputs }: Row, prefix: string): string {
  const typeOf = (type: FiatType, i: number) =>
    typeof type === "string"
      ? prefix + exportedName(type)
      : `[${kernel.arguments[i].bounds.length}]uint${8 * kernel.arguments[i].elementBytes}`;
  const types = [...fiat.outputs, ...fiat.inputs].map(typeOf);
  const name = prefix + exportedName(fiat.kernel.name);
  return `func(passes int) any {
    ${types.map((type, i) => `a${i} := &[${CALLS}]${type}{}; kept = a${i}`).join("\n")}
    ${inputs.map((elements, i) => `for i := range a0 { a${i + 1}[i] = ${types[i + 1]}{${elements}} }`).join("\n")}
    for range passes {
      for i := range ${CALLS} { ${name}(${types.map((_, i) => `&a${i}[i]`)}) }
    }
    return a0[0]
  },`;
}

const main = (rows: readonly Row[], prefix: string) => `package main
import ("bufio"; "contest/ours"; "fmt"; "os"; "strings"; "time")
var kept any
var entries = []func(int) any{
${rows.flatMap((row) => [entry(row, "ours."), entry(row, prefix)]).join("\n")}
}
func main() {
  for in := bufio.NewReader(os.Stdin); ; {
    var entry, passes int
    if _, end := fmt.Fscan(in, &entry, &passes); end != nil { return }
    start := time.Now()
    output := entries[entry](passes)
    fmt.Println(time.Since(start).Nanoseconds(), strings.Trim(fmt.Sprint(output), "[]"))
  }
}`;

function built(rows: readonly Row[], GOARCH: string, { path, prefix }: FiatFile): string {
  const kernels = rows.map(({ fiat, kernel }) => ({ ...kernel, name: kernelName(fiat.kernel.name) }));
  const files = {
    "go.mod": "module contest\n\ngo 1.22\n",
    "main.go": main(rows, prefix),
    "ours/api.go": `package ours\n\n${fiatGo(codeOf(rows))}\nfunc implementation() string { return "portable" }`,
    "ours/kernels.go": `package ours\n\n${goKernels({ word: rows[0].word, kernels })}`,
    "fiat.go": readFileSync(path, "utf8").replace(/^package \w+/m, "package main"),
  };
  return cached([toolchain("go", "version"), GOARCH, ...Object.values(files)], "bin", (output) => {
    const folder = dirname(buildFolder("bench", "portable-go", "ours"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    runProgram("go", ["build", "-buildvcs=false", "-o", output, "."], "", folder, { GOARCH });
  });
}

const nistec = once(() => join(moduleFolder("filippo.io/nistec"), "internal", "fiat"));

/** `folder` is Fiat Cryptography's fiat-go. Without it there is only what filippo.io/nistec has of Fiat's output. */
export function goContests(folder?: string): Contest[] {
  const contest = (target: string, word: WordBits): Contest => {
    const fileOf = (file: string, name = file.replace("_", "")): FiatFile | undefined => {
      if (folder !== undefined) return { path: join(folder, `${word}`, name, `${name}.go`), prefix: "" };
      // Its P-521 is in Montgomery form.
      return file === "p521" ? undefined : { path: join(nistec(), `${file}_fiat${word}.go`), prefix: file };
    };
    return {
      name: `go-${target}`,
      title: `Go on ${target}`,
      word,
      has: (file) => existsSync(fileOf(file)?.path ?? ""),
      build: (rows) => [built(rows, target, fileOf(rows[0].file) as FiatFile)],
    };
  };
  return [contest("amd64", 64), contest("386", 32)];
}
