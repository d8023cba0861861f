/** Reading what the user names, and making folders. */

import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { badInput, Failure, quoted, reasonOf } from "./failure.js";
import { decodeText } from "./text.js";

const MAX_FILE_BYTES = 256 << 20;

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

async function read<T>(path: string, maxBytes: number, convert: (bytes: Buffer) => T): Promise<T> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" || path === "/dev/stdin" ? process.stdin : fs.createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MiB`);
      chunks.push(chunk);
    }
    return convert(Buffer.concat(chunks));
  } catch (error) {
    throw badInput(`cannot read ${path === "-" ? "the standard input" : quoted(path)}: ${reasonOf(error)}`);
  }
}

/** The content of a file or a pipe; "-" is the standard input. */
export const readBytes = (path: string, maxBytes: number): Promise<Buffer> => read(path, maxBytes, (bytes) => bytes);

/** The same as text, however an editor saved it. */
export const readInput = (path: string, maxBytes: number): Promise<string> => read(path, maxBytes, decodeText);

/** A regular file that Fieldsmith may have written, as `convert` reads it. Undefined if there is none. */
export function readIfThere<T>(path: string, convert: (bytes: Buffer) => T): T | undefined {
  try {
    if (fs.lstatSync(path, { throwIfNoEntry: false }) === undefined) return undefined;
    const found = fs.statSync(path);
    if (!found.isFile()) throw new Error("it is not a regular file");
    if (found.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES >> 20} MiB`);
    return convert(fs.readFileSync(path));
  } catch (error) {
    throw badInput(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
}

export const readText = (path: string): string | undefined => readIfThere(path, decodeText);

/** The names in a folder, in order. Undefined for a file. */
export function namesIn(path: string): string[] | undefined {
  try {
    return fs.statSync(path).isDirectory() ? fs.readdirSync(path).sort() : undefined;
  } catch (error) {
    throw badInput(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
}

/** Not `mkdirSync` with `recursive`, which never returns for a path under /proc. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (!fs.existsSync(folder)) throw error;
  }
}

/** Makes the folder, and finds out now, not after a long search, whether it can be written. */
export function prepareFolder(folder: string): void {
  try {
    if (folder === "") throw new Error("the name is empty");
    makeFolder(resolve(folder));
    if (!fs.statSync(folder).isDirectory()) throw new Error("it is not a folder");
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new Failure("unwritable", `cannot write to the folder ${quoted(folder)}: ${reasonOf(error)}`);
  }
}

/** Stops at a file of the user's own that has the name of an output. An empty file holds nothing to lose. */
export function requireReplaceable(path: string, isOurs: (text: string) => boolean): void {
  const text = readText(path);
  if (text === undefined || text === "" || isOurs(text)) return;
  throw badInput(`${quoted(path)} is in the way, and Fieldsmith did not write it; move it, or change the name`);
}
