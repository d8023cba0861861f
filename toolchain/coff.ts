/** What a .S file becomes on Windows. The system's own assembler makes only ELF, so this takes one that may be absent. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../system/failure.js";
import { withTemporaryFolder } from "./assemble.js";
import { isInstalled, runTool } from "./tool.js";

const ASSEMBLERS = [["x86_64-w64-mingw32-gcc"], ["clang", "--target=x86_64-w64-windows-gnu"]];

/** One COFF object from each of MinGW's gcc and clang that is installed, and so perhaps none. */
export function coffObjects(text: string | Buffer): Promise<Buffer[]> {
  return withTemporaryFolder((folder) => {
    const source = join(folder, "code.S");
    writeFileSync(source, text);
    const objects = ASSEMBLERS.filter(([tool]) => isInstalled(tool)).map(async ([tool, ...options]) => {
      const object = join(folder, `${tool}.obj`);
      const { succeeded, output } = await runTool(tool, [...options, "-c", source, "-o", object], folder);
      if (!succeeded) throw new Failure("rejected", `${tool} does not assemble it for Windows:\n${output.trim()}`);
      return readFileSync(object);
    });
    return Promise.all(objects);
  });
}
