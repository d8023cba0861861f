/**
 * From assembly to an object file, by the real assembler. Nothing here is trusted: the verdict is about the bytes that
 * come out. Those bytes are never run.
 */

import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Convention } from "../ir/kernel.js";
import { atExit } from "../system/at-exit.js";
import { badInput, Failure, quoted, reasonOf } from "../system/failure.js";
import { foreignFormat, isObject, lookalikeNotes, plainText, type Syntax, syntaxOf } from "./assemble-text.js";
import { runTool } from "./tool.js";

export type { Syntax };

export const MAX_SOURCE_BYTES = 16 << 20;

export interface Source {
  /** Assembly text, or the bytes of an object, which is used as it is. */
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
  lineAt(place: Place): Promise<SourceLine | undefined>;
}

const rejected = (reason: string): Failure => new Failure("rejected", reason);

const MESSAGE_LINES = 12;

function shortened(output: string): string {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(0, MESSAGE_LINES).map((line) => `  ${line.slice(0, 300).replace(/\p{Cc}/gu, " ")}`);
  return [...shown, ...(lines.length > MESSAGE_LINES ? ["  ..."] : [])].join("\n");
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
function inputFile(source: Source, content: Buffer, text: Buffer, folder: string): string {
  if (
    source.path !== undefined &&
    text.equals(content) &&
    !source.path.startsWith("/dev/") &&
    isA("isFile", source.path)
  )
    return resolve(source.path);
  mkdirSync(join(folder, "source"));
  const copy = join(folder, "source", basename(source.path ?? "input"));
  writeFileSync(copy, text);
  return copy;
}

async function assemble(source: Source, folder: string): Promise<ObjectFile> {
  const name = source.path ?? "the assembly";
  const content = Buffer.from(source.content);
  const path = join(folder, "code.o");
  if (isObject(content)) {
    writeFileSync(path, content);
    return { path, lineAt: (place) => dwarfLine(path, place, folder) };
  }
  const foreign = foreignFormat(content);
  if (foreign) throw rejected(`${name} is ${foreign}`);
  if (content.length > MAX_SOURCE_BYTES) throw rejected(`${name} is larger than ${MAX_SOURCE_BYTES >> 20} MB`);
  const text = plainText(content);
  if (text.includes(0)) throw rejected(`${name} is neither assembly text nor an x86-64 ELF or COFF object`);
  if (text.toString().trim() === "") throw rejected(`${name} is empty`);
  if (/^\s*(\[\s*)?\{\s*"/.test(text.toString("latin1", 0, 1024)))
    throw rejected(`${name} is JSON: give the assembly as the file, and Fiat's IR with --ir`);

  const syntax = source.syntax ?? syntaxOf(name, text.toString("latin1"));
  const input = inputFile(source, content, text, folder);
  const [tool, ...args] = commandFor(source, syntax, input);
  const result = await runTool(tool, [...args, "-o", path], folder);
  if (!result.succeeded) {
    const assembler = syntax === "nasm" ? "nasm" : "the GNU assembler";
    const messages = shortened(result.output.replaceAll(input, () => name));
    const failure = result.exceeded ? `${assembler} ${result.exceeded} on ${name}` : `${assembler} rejects ${name}`;
    const notes = lookalikeNotes(text.toString(), result.output).slice(0, 1);
    throw rejected([messages ? `${failure}:` : failure, messages, ...notes].filter(Boolean).join("\n"));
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
  return { path, lineAt };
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
