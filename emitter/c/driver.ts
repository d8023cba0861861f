/**
 * Reads a C driver from primitives/. A driver is ordinary C, but for four things:
 *
 * - `#include "part.h"` is replaced by that file, the first time only.
 * - `#pragma fieldsmith NAME` is replaced by computed text, such as the kernels or a table.
 * - `FS_SECRET_WORK` marks the function whose stack a public one clears; see `withGaps`.
 * - Names that start with `fs_` or `FS_` are private, and get the header's own prefix.
 */

import { readFileSync } from "node:fs";
import { posix } from "node:path";

const folder = new URL("../../../primitives/", import.meta.url);

export type Insertions = Readonly<Record<string, string>>;

/** `file` is a path below primitives/. */
export function driverText(file: string, insertions: Insertions, included = new Set<string>()): string {
  if (included.has(file)) return "";
  included.add(file);
  const source = readFileSync(new URL(file, folder), "utf8").replaceAll("\r\n", "\n").trim();
  return source.replace(/^#(?:include "(.+)"|pragma fieldsmith (\w+))$/gm, (_, part?: string, name = "") => {
    if (part !== undefined) return driverText(posix.join(file, "..", part), insertions, included);
    if (!Object.hasOwn(insertions, name)) throw new Error(`primitives/${file} asks for the unknown text ${name}`);
    return insertions[name];
  });
}

/** Gives the private names their prefix. */
export function withPrefix(prefix: string, text: string): string {
  return text.replace(/\b(fs|FS)_/g, (_, word) => `${word === "fs" ? prefix : prefix.toUpperCase()}_`);
}
