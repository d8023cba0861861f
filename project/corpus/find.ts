/** The files under a corpus folder. */

import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { badInput, quoted, reasonOf } from "../../system/failure.js";

/** Fiat Cryptography, s2n-bignum and BoringSSL together have about a tenth of this. */
const MAX_ENTRIES = 500_000;

function isFolder(entry: Dirent, path: string): boolean {
  try {
    return entry.isDirectory() || (entry.isSymbolicLink() && statSync(path).isDirectory());
  } catch {
    return false;
  }
}

/** Absolute paths, sorted. Follows symbolic links, visits no folder twice, and skips hidden and unreadable folders. */
export function filesUnder(root: string): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const pending = [root];
  for (const folder of pending) {
    let entries: Dirent[] = [];
    let real = folder;
    try {
      real = realpathSync(folder);
      if (!visited.has(real)) entries = readdirSync(real, { withFileTypes: true });
      visited.add(real);
    } catch (error) {
      if (folder === root) throw badInput(`cannot read the folder ${quoted(root)}: ${reasonOf(error)}`);
    }
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      const path = join(real, entry.name);
      (isFolder(entry, path) ? pending : files).push(path);
    }
    if (files.length + pending.length > MAX_ENTRIES) {
      throw badInput(`${quoted(root)} holds over ${MAX_ENTRIES} files; name a folder closer to the corpora`);
    }
  }
  return files.sort();
}
