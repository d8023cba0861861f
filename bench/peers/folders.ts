/** Assembly files in the folders that the user names. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Row } from "../fields.js";
import { entryCall, entryObject, type Setting, underBothCompilers } from "../libraries.js";
import type { Peer } from "./peer.js";

/** The files of each folder, read once. */
const listings = new Map<string, { path: string; content: Buffer }[]>();

function assemblyFiles(folder: string) {
  const files =
    listings.get(folder) ??
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(asm|nasm|s)$/i.test(file))
      .sort()
      .map((file) => join(folder, file))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .map((path) => ({ path, content: readFileSync(path) }));
  listings.set(folder, files);
  return files;
}

/** CryptOpt ends each file with the record of its search. */
const CRYPTOPT_RECORD = /^; number reverted permutation/m;

/** The files under the folder that define the symbol of our own function, or Fiat's or CryptOpt's name for it. */
export function folderPeers({ bench: { fiat }, op, symbol }: Row, folder: string): Peer[] {
  const prefixes = [fiat?.prefix, fiat?.cryptOptPrefix].filter((prefix) => prefix !== undefined);
  const symbols = [symbol, ...prefixes.map((prefix) => `${prefix}${op}`)];
  // A label, bare or inside a macro that adds a prefix.
  const label = new RegExp(`^[ \\t]*(?:\\w+\\()?(${symbols.join("|")})\\)?:`, "m");
  return assemblyFiles(folder).flatMap(({ path, content }): Peer[] => {
    const text = content.toString("latin1");
    const defined = label.exec(text)?.[1];
    if (defined === undefined) return [];
    const name = join(basename(resolve(folder)), relative(folder, path));
    const from = CRYPTOPT_RECORD.test(text) ? "CryptOpt" : undefined;
    const build = async (setting: Setting) =>
      underBothCompilers(setting, { prelude: entryCall(op), objects: [await entryObject({ path, content }, defined)] });
    return [{ name, kind: "folder", from, build }];
  });
}
