/** The body of a public function that is a routine: it passes its parameters on, as the routine's types. */

import { type Formal, isOutput, type Routine } from "../../../ir/procedure.js";
import { argumentNames, parseSignature } from "../library/api.js";
import { definition } from "../text.js";
import { wordType } from "./scope.js";

/** A public function that is a routine of the header's library. */
export interface Entry {
  /** `int fieldsmith_x25519(uint8_t out[32], ...)` */
  readonly signature: string;
  readonly routine: string;
}

export interface PublicApi {
  /** C that declares the entries, with their types and macros. */
  readonly text: string;
  readonly entries: readonly Entry[];
}

export function publicFunction(prefix: string, signature: string, body: readonly string[]): string {
  const { head, parameters } = parseSignature(signature);
  return definition(`${prefix.toUpperCase()}_LOCAL ${head}`, parameters, body);
}

/** Undefined if the parameter cannot stand for the formal. `check` has the compiler compare a structure's size. */
function passed(parameter: string, formal: Formal): { argument: string; check?: string } | undefined {
  const [name] = argumentNames([parameter]);
  const type = wordType(formal.bytes);
  const [given] = /\b(?:uint\d+_t|size_t|int)\b/.exec(parameter) ?? [];
  const isWord = given !== undefined && !/[*[]/.test(parameter);
  if (isWord === "count" in formal) return undefined;
  if (!("count" in formal)) {
    if (given === type) return { argument: name };
    return formal.bytes >= (given === "int" ? 4 : 8) ? { argument: `(${type})${name}` } : undefined;
  }
  if (given !== undefined) return given === type ? { argument: name } : undefined;
  const argument = `(${isOutput(formal) ? "" : "const "}${type} *)${name}`;
  if (formal.per !== undefined || !parameter.includes("*")) return { argument };
  return { argument, check: `(void)sizeof(char[sizeof *${name} >= ${formal.bytes * formal.count} ? 1 : -1]);` };
}

/** `opening` is the start of the call, up to its first argument. */
export function stubBody(signature: string, routine: Routine, opening: string): string[] {
  const { head, name, parameters } = parseSignature(signature);
  const answers = routine.kind === "procedure" && routine.returned !== undefined;
  const args = parameters.flatMap(
    (parameter, i) => (routine.formals[i] && passed(parameter, routine.formals[i])) ?? [],
  );
  if (args.length !== Math.max(parameters.length, routine.formals.length) || answers === head.startsWith("void ")) {
    throw new Error(`the declaration of ${name} does not suit the routine ${routine.name}`);
  }
  const call = `${opening}${args.map(({ argument }) => argument).join(", ")});`;
  return [...args.flatMap(({ check }) => check ?? []), answers ? `return (int)${call}` : call];
}
