/** A TOML file as tables whose keys know their lines. */

import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { badInput, type Failure, quoted } from "../../system/failure.js";

export interface Setting {
  readonly key: string;
  /** An integer is a bigint, and an inline table a Map. */
  readonly value: unknown;
  readonly line: number;
}

export interface Table {
  readonly name: string;
  /** Whether it opens with [[name]], and not with [name]. */
  readonly repeated: boolean;
  readonly line: number;
  readonly settings: readonly Setting[];
}

export function errorAt(file: string, line: number, message: string): Failure {
  return badInput(message, { file, line });
}

function contentOf(node: AST.TOMLContentNode): unknown {
  if (node.type === "TOMLArray") return node.elements.map(contentOf);
  if (node.type === "TOMLInlineTable")
    return new Map(node.body.map(({ key, value }) => [keyText(key), contentOf(value)]));
  return node.type === "TOMLValue" && node.kind === "integer" ? node.bigint : getStaticTOMLValue(node);
}

const keyText = (key: AST.TOMLKey) => getStaticTOMLValue(key).join(".");

function settingOf({ key, value, loc }: AST.TOMLKeyValue): Setting {
  return { key: keyText(key), value: contentOf(value), line: loc.start.line };
}

/** What editors and web pages put in place of plain characters, and the commonest slip. */
function advice(line: string): string {
  if (/[\u2018\u2019\u201c\u201d]/.test(line)) return "; use straight quotes";
  const [invisible] = /[^\S \t]|\p{Cf}/u.exec(line) ?? [];
  if (invisible) return `; remove the invisible U+${invisible.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  return /^\s*\w+\s*=(?!\s*([\d.]+|true|false)\s*$)\s*[^\s"'[{][^"']*$/.test(line)
    ? "; text and expressions need quotes"
    : "";
}

function parse(file: string, text: string): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (error) {
    if (error instanceof RangeError) throw badInput(`${file} is nested too deeply`);
    if (!(error instanceof ParseError)) throw error;
    const line = text.split("\n")[error.lineNumber - 1] ?? "";
    const reason = error.message.replace(/^./, (first) => first.toLowerCase());
    throw errorAt(file, error.lineNumber, `${reason}, in ${quoted(line.trim())}${advice(line)}`);
  }
}

/** `settings` are those before the first table. */
export function readToml(file: string, text: string): { settings: Setting[]; tables: Table[] } {
  const [{ body }] = parse(file, text).body;
  return {
    settings: body.filter((node) => node.type === "TOMLKeyValue").map(settingOf),
    tables: body
      .filter((node) => node.type === "TOMLTable")
      .map(({ key, kind, loc, body: own }) => ({
        name: keyText(key),
        repeated: kind === "array",
        line: loc.start.line,
        settings: own.map(settingOf),
      })),
  };
}
