/** The text of a formula file, as docs/formulas.md describes it. An error names its line. */

import { badInput, isFailure, quoted } from "../../system/failure.js";
import { plainText } from "../expression.js";
import { checkIdentifier } from "../identifiers.js";
import { expressionOf, type Meaning, readExpression } from "./expression.js";
import { type Declaration, type Expression, elementForms, type Formula } from "./syntax.js";

/** In place of the values that the file gives. Text is read as the right-hand side of a `constant` line. */
export type Constants = Readonly<Record<string, bigint | string>>;

export interface ParsedFormula {
  readonly formula: Formula;
  readonly disjoint: boolean;
}

const maxArguments = 10;
const maxElements = 64;
const maxOperations = 300;

const passings = { in: "in", out: "out", inout: "inout", bit: "scalar" } as const;

class FormulaText {
  readonly declarations: Declaration[] = [];
  readonly lines: [string, Expression][] = [];
  readonly scope = new Map<string, Meaning>();
  /** The line of each element, bit and constant that is declared. */
  readonly declaredOn = new Map<string, number>();
  disjoint = false;
  private operations = 0;

  constructor(
    private readonly modulus: bigint,
    private readonly constants: Constants,
  ) {}

  read(text: string, line: number): void {
    const [, keyword, rest] = /^(\w+)\s+(\w.*)$/s.exec(text) ?? [];
    const [, target, value] = /^([^=]*?)\s*:?=(.*)$/s.exec(text) ?? [];
    if (text === "disjoint") this.disjoint = true;
    else if (keyword === "constant") this.constant(rest, line);
    else if (Object.hasOwn(passings, keyword)) this.declare(passings[keyword as keyof typeof passings], rest, line);
    else if (target !== undefined && keyword === undefined) this.assign(target, value);
    else throw badInput(`${quoted(text)} is not "name = expression", nor in, out, inout, bit, constant or disjoint`);
  }

  private introduce(name: string, line: number): void {
    checkIdentifier(name, "the name");
    const earlier = this.declaredOn.get(name);
    if (earlier !== undefined) throw badInput(`${name} is already declared, on line ${earlier}`);
    if (this.scope.has(name)) throw badInput(`${name} is declared after it is given a value`);
    this.declaredOn.set(name, line);
  }

  private constant(text: string, line: number): void {
    const [, name, written] = /^([^=]*?)\s*(?:=(.*))?$/s.exec(text) ?? [];
    this.introduce(name, line);
    const given = Object.hasOwn(this.constants, name) ? this.constants[name] : undefined;
    if (given === undefined && written === undefined) {
      throw badInput(`the constant ${name} has no value: give it one here, or with --set ${name}=VALUE`);
    }
    try {
      const value = readExpression(plainText(`${given ?? written}`), this.scope, this.modulus);
      if (typeof value !== "bigint") throw badInput(`the constant ${name} depends on an element`);
      this.scope.set(name, value);
    } catch (error) {
      if (given === undefined || !isFailure(error, "usage", "rejected", "damaged")) throw error;
      throw badInput(`in the value ${quoted(`${given}`)} that is set for ${name}: ${error.message}`);
    }
  }

  private declare(passed: Declaration["passed"], text: string, line: number): void {
    const [, head, packed, formName] = /^([^=:]*)(?:=([^:]*))?(?::(.*))?$/s.exec(text) ?? [];
    const list = (names: string) => names.split(/[\s,]+/).filter((name) => name !== "");
    const form = elementForms.find((name) => name === formName?.trim());
    if (passed === "scalar" && (packed ?? formName) !== undefined) throw badInput("a bit has only a name");
    if (formName !== undefined && form === undefined) {
      throw badInput(`unknown form ${quoted(formName.trim())}: choose from ${elementForms.join(", ")}`);
    }
    for (const name of packed === undefined ? list(head) : [head.trim()]) {
      const elements = packed === undefined ? [name] : list(packed);
      checkIdentifier(name, "the argument");
      if (elements.length === 0) throw badInput(`${name} has no elements`);
      for (const element of elements) {
        this.introduce(element, line);
        if (passed !== "out") this.scope.set(element, passed === "scalar" ? "bit" : "element");
      }
      if (this.declarations.some((other) => other.name === name)) throw badInput(`two arguments are called ${name}`);
      this.declarations.push({ name, passed, ...(form && { form }), elements });
    }
    if (this.declarations.length > maxArguments) {
      throw badInput(`there are more than ${maxArguments} arguments: pack elements, as in "in p = X Y Z"`);
    }
    if (this.declarations.flatMap(({ elements }) => elements).length > maxElements) {
      throw badInput(`the arguments hold more than ${maxElements} elements`);
    }
  }

  private assign(name: string, text: string): void {
    checkIdentifier(name, "the name");
    const meaning = this.scope.get(name) ?? "element";
    if (meaning !== "element")
      throw badInput(`${name} is a ${meaning === "bit" ? "bit" : "constant"}, and cannot change`);
    const term = readExpression(text, this.scope, this.modulus);
    this.operations += typeof term === "bigint" ? 1 : Math.max(1, term.size);
    if (this.operations > maxOperations) throw badInput(`the formula has more than ${maxOperations} operations`);
    this.lines.push([name, expressionOf(term, this.modulus)]);
    this.scope.set(name, "element");
  }
}

/** `source` is what messages call the file. */
export function parseFormula(text: string, source: string, modulus: bigint, constants: Constants = {}): ParsedFormula {
  const reader = new FormulaText(modulus, constants);
  const at = (line: number | undefined, reason: string) => badInput(`${quoted(source)}, line ${line}: ${reason}`);
  for (const [index, written] of text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).entries()) {
    try {
      const statements = plainText(written.replace(/(#|\/\/).*/s, "")).split(";");
      for (const statement of statements) if (statement.trim() !== "") reader.read(statement.trim(), index + 1);
    } catch (error) {
      throw isFailure(error, "usage", "rejected", "damaged") ? at(index + 1, error.message) : error;
    }
  }
  const { declarations, lines, scope, declaredOn, disjoint } = reader;
  const results = declarations.filter(({ passed }) => passed === "out" || passed === "inout");
  if (results.length === 0) throw badInput(`${quoted(source)} declares no result: add a line such as "out z"`);
  const unset = results.flatMap(({ elements }) => elements).find((name) => !scope.has(name));
  if (unset !== undefined) throw at(declaredOn.get(unset), `the result ${unset} is never given a value`);
  const stray = Object.keys(constants).find((name) => typeof scope.get(name) !== "bigint");
  if (stray !== undefined) throw badInput(`${quoted(source)} has no constant ${quoted(stray)}`);
  return { formula: { version: 1, arguments: declarations, lines }, disjoint };
}
