/** Peers in C, whose product is compiled together with the callers, so that it may be inlined. */

import { readdirSync, statSync } from "node:fs";
import { callers } from "../callers/loops.js";
import { callersLibrary, type Product } from "../libraries.js";
import { once, runProgram, ToolError } from "../tools.js";
import type { Peer } from "./peer.js";

/** gcc, clang, and each clang-N on the PATH that is another version. */
function installedCompilers(): { readonly program: string; readonly name: string }[] {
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

const compilers = once(installedCompilers);

/** The peer under each compiler, for this CPU. `product` may fetch its source. */
export function underEachCompiler(peer: Omit<Peer, "build">, product: () => Product): Peer[] {
  return compilers().map(({ program, name }) => ({
    ...peer,
    name: `${peer.name}, ${name}`,
    async build(setting) {
      const { options = [], ...rest } = product();
      const library = callersLibrary(program, setting, {
        ...rest,
        options: ["-O3", "-march=native", "-w", ...options],
      });
      return [{ library, prefix: "", callers }];
    },
  }));
}
