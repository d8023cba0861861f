/** The two folders of Fiat Cryptography: its JSON IR, and the assembly that CryptOpt made from that. */

import { basename, join } from "node:path";
import { FiatError, type FiatFunction, MAX_FIAT_BYTES, readFiat } from "../../ir/fiat.js";
import { readInput } from "../../system/files.js";
import { type Case, checkFunction } from "./case.js";

async function load(path: string): Promise<FiatFunction[]> {
  return readFiat(await readInput(path, MAX_FIAT_BYTES));
}

export function fiatJsonCases(files: readonly string[]): Case[] {
  return files
    .filter((path) => /\/fiat-json\/src\/[^/]+\.json$/.test(path))
    .map((path) => ({
      suite: "fiat-json",
      group: path.endsWith("_32.json") ? "32-bit" : "64-bit",
      name: basename(path),
      path,
      run: () => load(path).then(() => ({ status: "passed" })),
    }));
}

/** The folder fiat_FIELD_OP holds implementations of the function *_OP in FIELD_64.json. */
const CRYPTOPT_FILE = /^(.*)\/fiat-amd64\/(fiat_(\w+?)_((?:carry_)?(?:mul|square)))\/([^/]+\.asm)$/;

export function fiatAmd64Cases(files: readonly string[]): Case[] {
  const loaded = new Map<string, Promise<FiatFunction[]>>();
  const reference = async (path: string, op: string): Promise<FiatFunction> => {
    const functions = loaded.get(path) ?? load(path);
    loaded.set(path, functions);
    const found = (await functions).find(({ name }) => name.endsWith(`_${op}`));
    if (!found) throw new FiatError(`${path} has no function ${op}`);
    return found;
  };
  return files.flatMap((path) => {
    const [, root, group, field, op, file] = CRYPTOPT_FILE.exec(path) ?? [];
    if (file === undefined) return [];
    const run = async () => {
      const { arguments: signature, program } = await reference(join(root, "fiat-json/src", `${field}_64.json`), op);
      return checkFunction({ path, contract: { kind: "program", arguments: signature, program } });
    };
    return [{ suite: "fiat-amd64", group, name: `${group}/${file}`, path, run }];
  });
}
