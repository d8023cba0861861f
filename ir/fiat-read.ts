/** A file of Fiat's JSON: a list of functions, each with a signature and a body. */

import { BodyReader } from "./fiat-body.js";
import { FiatError, type FiatFunction, fits, type SizedType, typeRange } from "./fiat-format.js";
import { at, expected, readIdentifier, readList, readNumber, readObject, shown } from "./fiat-members.js";
import type { Argument, Interval } from "./program.js";

/** Fiat's largest file has 4 MiB. */
export const MAX_FIAT_BYTES = 64 * 2 ** 20;
const MAX_PARAMETERS = 32;
const MAX_ELEMENTS = 1024;

/** Fiat's C keeps a `u1` in a byte. */
const ELEMENT_BYTES = { u1: 1, u8: 1, u16: 2, u32: 4, u64: 8 } as const;

interface Parameter {
  readonly argument: Argument;
  readonly type: SizedType;
  /** What the body calls each element: "arg1", or "arg1[0]" and so on. */
  readonly elements: readonly string[];
}

/** A null bound is that of the type. */
function readInterval(type: SizedType, lbound: unknown, ubound: unknown): Interval {
  const [least, greatest] = typeRange(type);
  const [lo, hi] = [lbound === null ? least : readNumber(lbound), ubound === null ? greatest : readNumber(ubound)];
  if (lo > hi) throw new FiatError(`the lower bound ${shown(lbound)} is above the upper bound ${shown(ubound)}`);
  if (!fits([lo, hi], type)) throw new FiatError(`the bounds ${shown(lbound)} to ${shown(ubound)} exceed ${type}`);
  return [lo, hi];
}

function readParameter(json: unknown, isResult: boolean): Parameter {
  const members = readObject(json, "a parameter", ["datatype", "name", "lbound", "ubound"]);
  const name = readIdentifier(members.name);
  return at(name, () => {
    const { datatype, lbound, ubound } = members;
    const shape = typeof datatype === "string" && /^(u1|u8|u16|u32|u64)(?:\[([1-9]\d*)\])?$/.exec(datatype);
    if (!shape) expected('an unsigned word or an array of them, such as "u64[4]"', datatype);
    const type = shape[1] as keyof typeof ELEMENT_BYTES;
    const isArray = shape[2] !== undefined;
    const length = isArray ? Number(shape[2]) : 1;
    if (length > MAX_ELEMENTS) throw new FiatError(`an array has over ${MAX_ELEMENTS} elements`);
    const elements = Array.from({ length }, (_, i) => (isArray ? `${name}[${i}]` : name));
    const each = (bound: unknown) =>
      isArray && bound !== null ? readList(bound, "bounds", length) : elements.map(() => bound);
    const [lower, upper] = [each(lbound), each(ubound)];
    const bounds = elements.map((_, i) => readInterval(type, lower[i], upper[i]));
    const passed = isResult ? "out" : isArray ? "in" : "scalar";
    return { argument: { name, passed, elementBytes: ELEMENT_BYTES[type], public: false, bounds }, type, elements };
  });
}

function readParameters(json: unknown, kind: "arguments" | "returns"): Parameter[] {
  const list = readList(json, kind);
  if (list.length > MAX_PARAMETERS) throw new FiatError(`it has over ${MAX_PARAMETERS} ${kind}`);
  return list.map((parameter) => readParameter(parameter, kind === "returns"));
}

function refuseRepeats(names: readonly string[], what: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new FiatError(`two ${what} are called ${name}`);
    seen.add(name);
  }
}

type Definition = { readonly name: string } & Record<"arguments" | "returns" | "body", unknown>;

function readFunction({ name, ...members }: Definition): FiatFunction {
  return at(name, () => {
    const results = readParameters(members.returns, "returns");
    if (results.length === 0) throw new FiatError("it returns nothing");
    const given = readParameters(members.arguments, "arguments");
    const signature = [...results, ...given].map(({ argument }) => argument);
    refuseRepeats(
      signature.map((argument) => argument.name),
      "parameters",
    );
    const resultTypes = new Map(results.flatMap(({ elements, type }) => elements.map((element) => [element, type])));
    const body = new BodyReader(resultTypes);
    const inputs = given.flatMap(({ elements, argument }) =>
      elements.map((element, i) => body.addInput(element, argument.bounds[i])),
    );
    for (const [i, statement] of readList(members.body, "statements").entries()) {
      at(`statement ${i + 1}`, () => body.readStatement(statement));
    }
    const outputs = [...resultTypes.keys()].map((element) => body.valueOf(element));
    return { name, arguments: signature, program: { inputs, body: body.statements, outputs } };
  });
}

function parseJson(text: string): unknown {
  if (text.length > MAX_FIAT_BYTES) throw new FiatError(`it is larger than ${MAX_FIAT_BYTES / 2 ** 20} MiB`);
  if (text.trim() === "") throw new FiatError("it is empty");
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new FiatError(`it is not JSON: ${(error as Error).message.replace(/[^ -~]+/g, " ")}`);
  }
}

/** Fiat writes a list of functions. CryptOpt keeps one function in a file, without the list. */
function readDefinitions(text: string): Definition[] {
  const json = parseJson(text);
  const definitions = (Array.isArray(json) ? json : [json]).map((item, i) =>
    at(`function ${i + 1}`, () => {
      const members = readObject(item, "a function of Fiat's", ["operation", "arguments", "returns", "body"]);
      return { name: readIdentifier(members.operation), ...members };
    }),
  );
  if (definitions.length === 0) throw new FiatError("it has no functions");
  refuseRepeats(
    definitions.map(({ name }) => name),
    "functions",
  );
  return definitions;
}

export function readFiat(text: string): FiatFunction[] {
  return readDefinitions(text).map(readFunction);
}

/** The function of that name or, without a name, the only one. The bodies of the others are not read. */
export function readFiatFunction(text: string, name: string | undefined): FiatFunction {
  const definitions = readDefinitions(text);
  const matching = definitions.filter((definition) => name === undefined || definition.name === name);
  if (matching.length === 1) return readFunction(matching[0]);
  const names = definitions.slice(0, 40).map((definition) => definition.name);
  const problem = name === undefined ? "name a function" : `it has no function ${shown(name)}`;
  throw new FiatError(`${problem}; it has ${names.join(", ")}${definitions.length > names.length ? ", ..." : ""}`);
}
