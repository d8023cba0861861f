/**
 * From assembly to an object file, by the real assembler. Nothing here is trusted: the verdict is about the bytes that
 * come out. Those bytes are never run.
 */

import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Convention } from "../ir/kernel.js";
import { atExit } from "../system/at-exit.js";
import { badInput, Failure, isFailure, quoted, reasonOf } from "../system/failure.js";
import { decodeKeepingLineEnds } from "../system/text.js";
import { foreignFormat, isObject, lookalikeNotes, type Syntax, syntaxesOf } from "./assemble-text.js";
import { symbolsOf } from "./certify.js";
import { runTool } from "./tool.js";

export type { Syntax };

export const MAX_SOURCE_BYTES = 16 << 20;

export interface Source {
  /** Assembly, or an object. For a file, give its very bytes: decoded text may assemble to something else. */
  readonly content: string | Buffer;
  /** Where the content was read from: for messages, and for the files that it includes. */
  readonly path?: string;
  /** Guessed when absent. */
  readonly syntax?: Syntax;
  /** NASM makes a COFF object for "win64". */
  readonly convention?: Convention;
  readonly includeFolders?: readonly string[];
  /** NAME or NAME=VALUE. */
  readonly defines?: readonly string[];
}

/** An instruction in the object. */
export interface Place {
  readonly section: string;
  readonly offset: number;
  readonly bytes: Uint8Array;
}

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

export interface ObjectFile {
  readonly path: string;
  /** What the assembler said although it succeeded, a line each. */
  readonly warnings: readonly string[];
  lineAt(place: Place): Promise<SourceLine | undefined>;
}

const rejected = (reason: string): Failure => new Failure("rejected", reason);

const ERROR_LINES = 12;
const WARNING_LINES = 200;

function messageLines(output: string, most: number): string[] {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(0, most).map((line) => line.slice(0, 300).replace(/\p{Cc}/gu, " "));
  return lines.length > most ? [...shown, `... and ${lines.length - most} more lines`] : shown;
}

function preprocessorOptions({ includeFolders = [], defines = [] }: Source): string[] {
  for (const define of defines) {
    if (!/^[A-Za-z_]\w*(=.*)?$/.test(define)) throw badInput(`-D needs NAME or NAME=VALUE, not ${quoted(define)}`);
  }
  for (const folder of includeFolders) {
    if (!isA("isDirectory", folder)) throw badInput(`-I needs a folder, and ${quoted(folder)} is not one`);
  }
  return [...includeFolders.map((folder) => `-I${resolve(folder)}/`), ...defines.map((define) => `-D${define}`)];
}

function isA(kind: "isFile" | "isDirectory", path: string): boolean {
  try {
    return statSync(path)[kind]();
  } catch {
    return false;
  }
}

function commandFor(source: Source, syntax: Syntax, input: string): [tool: string, ...args: string[]] {
  const options = preprocessorOptions(source);
  const home = resolve(dirname(source.path ?? "."));
  if (syntax === "nasm")
    return ["nasm", "-f", source.convention === "win64" ? "win64" : "elf64", ...options, `-I${home}/`, input];
  // As with cc itself, a file named .s does not go through the preprocessor.
  const preprocessed = extname(source.path ?? "") !== ".s";
  if (!preprocessed && source.defines?.length) throw badInput("-D has no effect on a .s file; name it .S");
  const language = preprocessed ? "assembler-with-cpp" : "assembler";
  return ["cc", "-c", "-x", language, "-iquote", home, ...options, `-I${home}`, input];
}

async function dwarfLine(object: string, place: Place, folder: string): Promise<SourceLine | undefined> {
  const args = ["-e", object, `--section=${place.section}`, place.offset.toString(16)];
  const found = /^([^?].*):([1-9]\d*)/m.exec((await runTool("addr2line", args, folder)).output);
  return found ? { file: found[1], line: Number(found[2]) } : undefined;
}

/**
 * A NASM listing has the line number, the offset and the first bytes of each instruction. It names no sections, so the
 * first byte has to match too. Lines that come from a macro or an included file carry a depth, such as <1>.
 */
function listedLine(listing: string, place: Place): number | undefined {
  const wanted = `${place.offset.toString(16).padStart(8, "0")} ${Buffer.from(place.bytes).toString("hex", 0, 1)}`;
  let outermost: number | undefined;
  for (const row of listing.split("\n")) {
    const parts = /^ *(\d+) (.{0,30})/.exec(row);
    if (!parts) continue;
    if (!/^.{33,37}<\d+>/.test(row)) outermost = Number(parts[1]);
    if (parts[2].toLowerCase().startsWith(wanted)) return outermost;
  }
  return undefined;
}

/** The assembler reads the user's own file if it can, so that its includes resolve just as in the user's build. */
function inputFile({ path }: Source, bytes: Buffer, folder: string): string {
  if (path !== undefined && !path.startsWith("/dev/") && isA("isFile", path) && readFileSync(path).equals(bytes))
    return resolve(path);
  mkdirSync(join(folder, "source"), { recursive: true });
  const copy = join(folder, "source", basename(path ?? "input"));
  writeFileSync(copy, bytes);
  return copy;
}

const nameOf = (source: Source): string => source.path ?? "the assembly";

/** One way to assemble a source. `notes` say how it departs from what a build would do. */
interface Attempt {
  readonly syntax: Syntax;
  readonly bytes: Buffer;
  readonly notes: readonly string[];
}

async function runAssembler(source: Source, { syntax, bytes, notes }: Attempt, folder: string): Promise<ObjectFile> {
  const [name, path] = [nameOf(source), join(folder, "code.o")];
  const input = inputFile(source, bytes, folder);
  const [tool, ...args] = commandFor(source, syntax, input);
  const result = await runTool(tool, [...args, "-o", path], folder);
  const output = result.output.replaceAll(input, () => name);
  if (!result.succeeded) {
    const assembler = syntax === "nasm" ? "nasm" : "the GNU assembler";
    const messages = messageLines(output, ERROR_LINES).map((line) => `  ${line}`);
    const failure = result.exceeded ? `${assembler} ${result.exceeded} on ${name}` : `${assembler} rejects ${name}`;
    const lookalike = lookalikeNotes(bytes.toString(), output).slice(0, 1);
    throw rejected([messages.length > 0 ? `${failure}:` : failure, ...messages, ...lookalike].join("\n"));
  }

  // Line numbers come from a second run, so that the certified object is built with no unusual option.
  const lineAt = async (place: Place): Promise<SourceLine | undefined> => {
    const [annotated, listing] = [join(folder, "lines.o"), join(folder, "lines.txt")];
    const extra = syntax === "nasm" ? ["-l", listing] : ["-g"];
    if (!(await runTool(tool, [...args, ...extra, "-o", annotated], folder)).succeeded) return undefined;
    if (syntax === "nasm") {
      const line = listedLine(readFileSync(listing, "latin1"), place);
      return line === undefined ? undefined : { file: name, line };
    }
    const found = await dwarfLine(annotated, place, folder);
    return found?.file === input ? { file: name, line: found.line } : found;
  };
  return { path, warnings: [...notes, ...messageLines(output, WARNING_LINES)], lineAt };
}

function textOf(name: string, content: Buffer): string {
  const foreign = foreignFormat(content);
  if (foreign) throw rejected(`${name} is ${foreign}`);
  if (content.length > MAX_SOURCE_BYTES) throw rejected(`${name} is larger than ${MAX_SOURCE_BYTES >> 20} MB`);
  let text: string;
  try {
    text = decodeKeepingLineEnds(content);
  } catch (error) {
    throw rejected(`${name} is neither assembly text nor an ELF, COFF, PE or Mach-O file: ${reasonOf(error)}`);
  }
  if (text.trim() === "") throw rejected(`${name} is empty`);
  if (/^\s*(\[\s*)?\{\s*"/.test(text.slice(0, 1024)))
    throw rejected(`${name} is JSON: give the assembly as the file, and Fiat's IR with --ir`);
  return text;
}

/** First the very bytes, as a build would take them. Then, if a byte-order mark tells how, the same text in UTF-8. */
function attemptsAt(source: Source, content: Buffer): Attempt[] {
  const name = nameOf(source);
  const text = textOf(name, content);
  const syntaxes = source.syntax ? [source.syntax] : syntaxesOf(name, text);
  const asGiven = syntaxes.map((syntax) => ({ syntax, bytes: content, notes: [] }));
  const bytes = Buffer.from(text);
  if (bytes.equals(content) || text.includes("\ufffd")) return asGiven;
  const notes = [`${name} does not assemble as it is; the verdict is on its text in UTF-8, with no byte-order mark`];
  return [...asGiven, ...syntaxes.map((syntax) => ({ syntax, bytes, notes }))];
}

/** An attempt gives way to the next only if it makes no function that could be linked, and so nothing that could run. */
async function assemble(source: Source, folder: string): Promise<ObjectFile> {
  const content = Buffer.from(source.content);
  if (isObject(content)) {
    const path = join(folder, "code.o");
    writeFileSync(path, content);
    return { path, warnings: [], lineAt: (place) => dwarfLine(path, place, folder) };
  }
  const attempts = attemptsAt(source, content);
  for (const attempt of attempts.slice(0, -1)) {
    try {
      const object = await runAssembler(source, attempt, folder);
      if ((await symbolsOf(object.path)).some(({ global }) => global)) return object;
    } catch (error) {
      if (!isFailure(error, "rejected")) throw error;
    }
  }
  return runAssembler(source, attempts[attempts.length - 1], folder);
}

/** The folder lasts until `use` has finished, or the process ends. */
export async function withTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  let folder: string;
  try {
    folder = mkdtempSync(join(resolve(tmpdir()), "fieldsmith-"));
  } catch (error) {
    throw new Failure("machine", `cannot make a temporary folder in ${tmpdir()}: ${reasonOf(error)}`);
  }
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const forget = atExit(remove);
  try {
    return await use(folder);
  } finally {
    forget();
    remove();
  }
}

/** Assembles `source` into an object that lasts until `use` has finished. Failure is a Failure. */
export function withObject<T>(source: Source, use: (object: ObjectFile) => Promise<T>): Promise<T> {
  return withTemporaryFolder(async (folder) => use(await assemble(source, folder)));
}
