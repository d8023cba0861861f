import { createHash } from "node:crypto";

/** Ends a symbol, so that a linker merges only equal code. */
export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
