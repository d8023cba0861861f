/** Other people's Go, by name and version from Go's module proxy. None of it is committed. */

import { buildFolder, runProgram } from "./tools.js";

const versions = { "filippo.io/nistec": "v0.0.4" } as const;

/** The module's folder in Go's cache, which is read-only. */
export function moduleFolder(name: keyof typeof versions): string {
  return JSON.parse(runProgram("go", ["mod", "download", "-json", `${name}@${versions[name]}`], "", buildFolder())).Dir;
}
