/** The text of a formula file, as docs/formulas.md describes it. An error names its line. */

import { badInput, Failure, isFailure, quoted } from "../../system/failure.js";
import { checkIdentifier } from "../identifiers.js";
import { plainText } from "../typography.js";
import { expressionOf, type Meaning, namesIn, readExpression } from "./expression.js";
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
  private readonly declarations: Declaration[] = [];
  private readonly lines: [string, Expression][] = [];
  private readonly scope = new Map<string, Meaning>();
  /** The line of each element, bit and constant that is declared. */
  private readonly declaredOn = new Map<string, number>();
  /** The names whose latest value no line has read yet, each with the line that gave it. */
  private readonly unread = new Map<string, number>();
  /** The inputs that no line has read yet. */
  private readonly unused = new Set<string>();
  private disjoint = false;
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
    else if (target !== undefined && keyword === undefined) this.assign(target, value, line);
    else throw badInput(`${quoted(text)} is not "name = expression", nor in, out, inout, bit, constant or disjoint`);
  }

  private introduce(name: string, line: number): void {
    checkIdentifier(name, "the name");
    const earlier = this.declaredOn.get(name);
    if (earlier !== undefined) throw badInput(`${name} is already declared, on line ${earlier}`);
    if (this.scope.has(name)) throw badInput(`${name} is declared after it is given a value`);
    this.declaredOn.set(name, line);
  }

  /** Notes that `name` gets its value from `text`. */
  private note(name: string, text: string, line: number): void {
    for (const read of namesIn(text)) {
      this.unread.delete(read);
      this.unused.delete(read);
    }
    const earlier = this.unread.get(name);
    if (earlier !== undefined) {
      const reason = `this value of ${name} reaches no output: line ${line} replaces it before anything reads it`;
      throw badInput(reason, { line: earlier });
    }
    this.unread.set(name, line);
  }

  private constant(text: string, line: number): void {
    const [, name, written] = /^([^=]*?)\s*(?:=(.*))?$/s.exec(text) ?? [];
    this.introduce(name, line);
    const given = Object.hasOwn(this.constants, name) ? this.constants[name] : undefined;
    if (given === undefined && written === undefined) {
      throw badInput(`must give the constant ${name} a value, since this line gives none`, { setting: "constants" });
    }
    this.note(name, `${written ?? ""} ${given ?? ""}`, line);
    try {
      const value = readExpression(plainText(`${given ?? written}`), this.scope, this.modulus);
      if (typeof value !== "bigint") throw badInput(`the constant ${name} depends on an element`);
      this.scope.set(name, value);
    } catch (error) {
      if (given === undefined || !isFailure(error)) throw error;
      throw badInput(`in the value ${quoted(`${given}`)} that is set for ${name}: ${error.reason}`);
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
        if (passed !== "out") this.unused.add(element);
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

  private assign(name: string, text: string, line: number): void {
    checkIdentifier(name, "the name");
    const meaning = this.scope.get(name) ?? "element";
    if (meaning !== "element")
      throw badInput(`${name} is a ${meaning === "bit" ? "bit" : "constant"}, and cannot change`);
    const term = readExpression(text, this.scope, this.modulus);
    this.operations += typeof term === "bigint" ? 1 : Math.max(1, term.size);
    if (this.operations > maxOperations) throw badInput(`the formula has more than ${maxOperations} operations`);
    this.note(name, text, line);
    this.lines.push([name, expressionOf(term, this.modulus)]);
    this.scope.set(name, "element");
  }

  /**
   * A slip in a name leaves a value that nothing reads, and the function would be certified without it. Where a value
   * reaches no output, it or one that is computed from it is never read, and that last one has the slip.
   */
  private refuseUnread(results: readonly string[]): void {
    const [name, line] = [...this.unread].find(([unread]) => !results.includes(unread)) ?? [];
    if (name === undefined) return;
    throw badInput(`${name} reaches no output: no later line reads it, and the results are ${results.join(", ")}`, {
      line,
    });
  }

  /** An input may be left unread, to keep a layout or a prototype, unless it looks like a slip in its declaration. */
  private refuseStrayWords(): void {
    for (const name of this.unused) {
      const line = this.declaredOn.get(name);
      const [first, ...others] = this.declarations.filter(
        (argument) => this.declaredOn.get(argument.elements[0]) === line,
      );
      const refuse = (advice: string) =>
        badInput(`this declares an input ${name}, which nothing reads: ${advice}`, { line });
      if (elementForms.some((form) => form === name)) throw refuse('a form needs ":" before it');
      if (name === "disjoint") throw refuse("that word needs a line of its own");
      if (first.name === name && others.length > 1 && others.every((other) => !this.unused.has(other.name))) {
        throw refuse(`write "${name} = ..." for one array, or give ${name} a line of its own`);
      }
    }
  }

  whole(): ParsedFormula {
    const { declarations, lines, scope, declaredOn, disjoint } = this;
    const written = declarations.filter(({ passed }) => passed === "out" || passed === "inout");
    if (written.length === 0) throw badInput('it declares no result: add a line such as "out z"');
    const results = written.flatMap(({ elements }) => elements);
    const unset = results.find((name) => !scope.has(name));
    if (unset !== undefined)
      throw badInput(`the result ${unset} is never given a value`, { line: declaredOn.get(unset) });
    this.refuseUnread(results);
    const idle = written.find(({ elements }) => !lines.some(([name]) => elements.includes(name)));
    if (idle) {
      const reason = `${idle.name} is declared inout, but no line assigns ${idle.elements.join(" or ")}`;
      throw badInput(reason, { line: declaredOn.get(idle.elements[0]) });
    }
    this.refuseStrayWords();
    const stray = Object.keys(this.constants).find((name) => typeof scope.get(name) !== "bigint");
    if (stray !== undefined) throw badInput(`it has no constant ${quoted(stray)}`);
    return { formula: { version: 1, arguments: declarations, lines }, disjoint };
  }
}

/** `file` is what failures call it. */
export function parseFormula(text: string, file: string, modulus: bigint, constants: Constants = {}): ParsedFormula {
  const reader = new FormulaText(modulus, constants);
  let line: number | undefined;
  try {
    for (const [index, written] of text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).entries()) {
      line = index + 1;
      const code = plainText(written.replace(/#.*/s, ""));
      if (code.includes("//")) throw badInput('"//" may be a division or a comment: write "/" to divide, or "#"');
      for (const statement of code.split(";")) if (statement.trim() !== "") reader.read(statement.trim(), line);
    }
    line = undefined;
    return reader.whole();
  } catch (error) {
    throw isFailure(error) ? new Failure(error.kind, error.reason, { file, line, ...error.place }) : error;
  }
}
