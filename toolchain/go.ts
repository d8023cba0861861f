/** Builds Go programs with the `go` on the PATH, whatever the user's environment would have it build. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../system/failure.js";
import { withTemporaryFolder } from "./assemble.js";
import { runTool } from "./tool.js";

/** The oldest release that a package is written for. */
export const GO_MODULE = { path: "go.mod", text: "module check\n\ngo 1.19\n" };

/** Where a package lies in that module, whatever its name is. */
export const PACKAGE_FOLDER = "library";
export const PACKAGE_IMPORT = `check/${PACKAGE_FOLDER}`;

const ENVIRONMENT = [
  ...["GOOS=linux", "GOARCH=amd64", "GOAMD64=v1", "CGO_ENABLED=0", "GO111MODULE=on"],
  ...["GOFLAGS=-buildvcs=false", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off"],
];

/** The first build compiles a part of the standard library, and Go's runtime reserves much address space. */
const LIMITS = { cpuSeconds: 600, wallSeconds: 3600, memoryBytes: 64 * 2 ** 30, fileBytes: 1 << 30 };

/** Builds the main package of the module in `folder`. Gives the reason if it cannot. */
export async function goBuild(folder: string, program: string, flags: readonly string[] = []) {
  const command = [`GOTMPDIR=${folder}`, "go", "build", ...flags, "-o", program, "."];
  // Go ignores a module right in TMPDIR.
  const result = await runTool("env", ["-C", folder, ...ENVIRONMENT, ...command], dirname(folder), LIMITS);
  if (result.succeeded) return undefined;
  if (result.output.startsWith("env:")) {
    throw new Failure("machine", "go is not installed, and Go's own tools build the code that is certified");
  }
  return result.exceeded ? `go ${result.exceeded}` : `go cannot build it:\n${result.output}`;
}

/** An executable in which the linker has kept those functions of a package, with all that they reach. */
export function linkedPackage(name: string, files: ReadonlyMap<string, string | Buffer>, kept: readonly string[]) {
  return withTemporaryFolder(async (folder): Promise<Buffer> => {
    const own = join(folder, PACKAGE_FOLDER);
    mkdirSync(own);
    for (const [path, content] of files) writeFileSync(join(own, path), content);
    writeFileSync(join(own, "kept.go"), `package ${name}\n\nvar Kept_ = []any{${kept.join(", ")}}\n`);
    writeFileSync(join(folder, GO_MODULE.path), GO_MODULE.text);
    const main = `package main\n\nimport library "${PACKAGE_IMPORT}"\n\nfunc main() { println(library.Kept_[0]) }\n`;
    writeFileSync(join(folder, "main.go"), main);
    const program = join(folder, "program");
    const unbuilt = await goBuild(folder, program, ["-ldflags=-w"]);
    if (unbuilt !== undefined) throw new Failure("rejected", unbuilt.split("\n", 13).join("\n"));
    return readFileSync(program);
  });
}
