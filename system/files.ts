/** Reading what the user names, and writing results so that a failure loses nothing. */

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { badInput, quoted, reasonOf } from "./failure.js";
import { decodeText } from "./text.js";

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

function temporaryBeside(path: string): string {
  return join(dirname(path), `.${basename(path)}.${randomBytes(6).toString("hex")}.tmp`);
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

/** Makes the folder, and finds out now, not after a long search, whether files of those names can be written there. */
export function prepareFolder(folder: string, fileNames: readonly string[] = []): void {
  try {
    if (folder === "") throw new Error("the name is empty");
    makeFolder(resolve(folder));
    if (!fs.statSync(folder).isDirectory()) throw new Error("it is not a folder");
    const probe = temporaryBeside(join(folder, "probe"));
    try {
      fs.writeFileSync(probe, "probe", { flag: "wx" });
    } finally {
      fs.rmSync(probe, { force: true });
    }
  } catch (error) {
    throw badInput(`cannot write to the folder ${quoted(folder)}: ${reasonOf(error)}`);
  }
  for (const path of fileNames.map((name) => join(folder, name))) {
    if (fs.existsSync(path) && !fs.statSync(path).isFile()) {
      throw badInput(`cannot write ${quoted(path)}: it exists and is not a regular file`);
    }
  }
}

/**
 * Writes every file in full under another name before it renames any, so that a full disk or a crash leaves the
 * earlier files as they were. A symbolic link is followed, not replaced.
 */
export function writeAtomically(files: readonly TextFile[]): void {
  const staged = files.map(({ path, text }) => {
    const target = fs.existsSync(path) ? fs.realpathSync(path) : path;
    return { path, text, target, temporary: temporaryBeside(target) };
  });
  const forEachFile = (action: (file: (typeof staged)[number]) => void) => {
    for (const file of staged) {
      try {
        action(file);
      } catch (error) {
        for (const { temporary } of staged) if (fs.existsSync(temporary)) fs.rmSync(temporary);
        throw badInput(`cannot write ${quoted(file.path)}: ${reasonOf(error)}`);
      }
    }
  };
  forEachFile(({ temporary, text }) => fs.writeFileSync(temporary, text, { flag: "wx", flush: true }));
  forEachFile(({ temporary, target }) => fs.renameSync(temporary, target));
}

/** For what took a long search to find: if the folder has gone or filled up since, the files are saved elsewhere. */
export function writeOrRescue(files: readonly TextFile[]): void {
  try {
    for (const { path } of files) prepareFolder(dirname(path));
    writeAtomically(files);
  } catch (error) {
    let rescue: string;
    try {
      rescue = fs.mkdtempSync(join(tmpdir(), "fieldsmith-result-"));
      writeAtomically(files.map(({ path, text }) => ({ path: join(rescue, basename(path)), text })));
    } catch {
      throw error;
    }
    throw badInput(`${reasonOf(error)}; the files are in ${rescue} instead`);
  }
}

export function isSameFile(a: string, b: string): boolean {
  if (!fs.existsSync(a) || !fs.existsSync(b)) return false;
  const [first, second] = [fs.statSync(a), fs.statSync(b)];
  return first.dev === second.dev && first.ino === second.ino;
}
