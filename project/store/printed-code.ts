/** Reads a straight-line kernel back from the text that Fieldsmith printed, by way of a stored instruction's text. */

import type { Kernel } from "../../ir/kernel.js";
import { parseInstruction } from "./kernel-text.js";

const SUFFIX_BYTES: Readonly<Record<string, number>> = { b: 1, w: 2, l: 4, q: 8 };
const NASM_BYTES: Readonly<Record<string, number>> = { byte: 1, word: 2, dword: 4, qword: 8, oword: 16, yword: 32 };

const immediate = (text: string): string =>
  text.replace(/^(-?)(\d+)$/, (_, sign, digits) => `${sign}0x${BigInt(digits).toString(16)}`);
const constant = (offset = "0", bytes = 8): string => `${bytes > 8 ? bytes : ""}[#${Number(offset) / 8}]`;

/** AT&T syntax leaves the size of a vector instruction's memory operand to its name and its registers. */
function vectorBytes(name: string, operands: readonly string[]): number {
  const part = /^v(?:mov|pbroadcast)([dq])$/.exec(name)?.[1];
  if (part) return part === "d" ? 4 : 8;
  return /[ti]i128$/.test(name) || !operands.some((operand) => operand.startsWith("%ymm")) ? 16 : 32;
}

function fromAtt(name: string, operands: readonly string[]): string {
  const [, widening, from] = /^(mov[sz])([bwl])[wlq]$/.exec(name) ?? [];
  const bare = operands.length === 0 || /^(set|v)/.test(name);
  const mnemonic = widening ? `${widening}x${from === "l" ? "d" : ""}` : bare ? name : name.slice(0, -1);
  const bytes = name.startsWith("v") ? vectorBytes(name, operands) : bare ? 1 : SUFFIX_BYTES[from ?? name.at(-1)];
  const stored = operands.map((operand) => {
    if (operand.startsWith("$")) return immediate(operand.slice(1));
    if (operand.endsWith("(%rip)")) return constant(/\+(\d+)\(%rip/.exec(operand)?.[1], bytes);
    const [, offset, base = "", index, scale] = /^(-?\d*)\((?:%(\w+))?(?:,%(\w+),(\d))?\)$/.exec(operand) ?? [];
    if (offset === undefined) return operand.slice(1);
    return `${bytes}[${base}${index ? `+${index}*${scale}` : ""}${/^\d/.test(offset) ? "+" : ""}${offset}]`;
  });
  return `${mnemonic} ${stored.reverse().join(", ")}`;
}

function fromNasm(mnemonic: string, operands: readonly string[]): string {
  const stored = operands.map((operand) => {
    const [, size, address] = /^(?:(\w+) )?\[(?:nosplit )?(.*)\]$/.exec(operand) ?? [];
    if (address === undefined) return immediate(operand);
    // Only `lea` names no size, and it has that of its destination.
    const bytes = NASM_BYTES[size] ?? (/^(e..|r\d+d)$/.test(operands[0]) ? 4 : 8);
    if (address.startsWith("rel ")) return constant(/\+(\d+)$/.exec(address)?.[1], bytes);
    return `${bytes}[${/^\w+\*/.test(address) ? "+" : ""}${address}]`;
  });
  return `${mnemonic} ${stored.join(", ")}`;
}

/** The function `symbol` of an assembly file or a header. Undefined if it is not there, or is not as it was printed. */
export function codeIn(
  text: string,
  symbol: string,
  syntax: "gnu" | "nasm",
): Pick<Kernel, "instructions" | "constants"> | undefined {
  const label = new RegExp(
    `^(?:FIELDSMITH_SYMBOL\\(${symbol}\\)| +"${symbol}):.*\\n.*?(?:\\n.*)?endbr64.*\\n`,
    "m",
  ).exec(text);
  if (label === null) return undefined;
  const [own] = text.slice(label.index + label[0].length).split("endbr64", 1);
  const lines = own.split("\n").map((line) => line.trim().replace(/^"(.*)\\n"$/, "$1"));
  const code = lines.slice(0, lines.indexOf("ret") + 1).filter((line) => !line.startsWith("."));
  const instructions = code.flatMap((line) => {
    const [, name = "", operands] = /^(\w+)(?: +(.*))?$/.exec(line) ?? [];
    return parseInstruction((syntax === "gnu" ? fromAtt : fromNasm)(name, operands?.split(", ") ?? []).trim()) ?? [];
  });
  const constants = lines.flatMap((line) => /^(?:\.quad|dq) (0x[\da-f]+)$/.exec(line)?.[1] ?? []).map(BigInt);
  return code.length > 0 && instructions.length === code.length ? { instructions, constants } : undefined;
}
