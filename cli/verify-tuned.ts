/** Certifies again the two assembly files that `tune` wrote for a function. */

import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Examined } from "../project/verify/examine.js";
import { readBytes } from "../system/files.js";
import { MAX_SOURCE_BYTES, withObject } from "../toolchain/assemble.js";
import { type CertifyRequest, certify } from "../toolchain/certify.js";
import { readStoredResult } from "./stored-result.js";

/** `path` is NAME_OP.json. Undefined if it is JSON of another kind. */
export async function examineTuned(path: string): Promise<Examined | undefined> {
  const stored = await readStoredResult(path);
  if (stored === undefined) return undefined;
  const { symbol, convention } = stored;
  const problems: string[] = [];
  let [functions, certified, promise] = [0, 0, ""];
  for (const [extension, syntax] of Object.entries({ ".asm": "nasm", ".S": "gnu" } as const)) {
    const file = path.replace(/\.json$/, extension);
    if (!existsSync(file)) continue;
    const content = await readBytes(file, MAX_SOURCE_BYTES);
    // NASM makes a Win64 file into COFF for Windows and into ELF for ms_abi, and either may ship.
    for (const format of new Set(syntax === "nasm" ? ([convention, "sysv"] as const) : [convention])) {
      const verdict = await withObject({ content, syntax, convention: format, path: file }, (object) =>
        certify({ ...stored, object: object.path } as unknown as CertifyRequest),
      );
      functions++;
      promise = verdict.text.filter((line) => /^(Promises|Requires|p =)/.test(line)).join("; ");
      if (verdict.certified) certified++;
      else problems.push(`${basename(file)}: ${symbol} is not certified: ${verdict.reason}`);
    }
  }
  if (functions === 0) problems.push(`${symbol} has no assembly file`);
  const notes =
    functions === 0 ? [] : [`${symbol} has no manifest, so its contract is the one stored with it. ${promise}`.trim()];
  return { name: symbol, functions, certified, problems, notes };
}
