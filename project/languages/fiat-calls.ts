/** The self-test's calls of a library with Fiat's API, in a language whose arrays have types. */

import type { FieldCode } from "../../emitter/language.js";
import { notCertified } from "../../system/failure.js";
import { fieldCalls } from "../self-test/field.js";
import { type Block, type Call, isBlock } from "../self-test/protocol.js";

/** Each has its kernel's name. An output lies over an input only where both are arrays of one type. */
export function fiatCalls(code: FieldCode): Call[] {
  const names = code.kernels.map(({ name }) => name);
  const calls = fieldCalls({ ...code, api: { kind: "fiat" } }, names);
  const untried = names.filter((name) => !calls.some((call) => call.function === name));
  if (untried.length > 0) throw notCertified(`the self-test has no model of ${untried.join(", ")}`);
  const isAlike = (a: Block, b: Block) => a.elementBytes === b.elementBytes && a.elements.length === b.elements.length;
  return calls.map((call) => ({
    ...call,
    arguments: call.arguments.map((given) =>
      isBlock(given) && given.over !== undefined && !isAlike(given, call.arguments[given.over] as Block)
        ? { ...given, over: undefined }
        : given,
    ),
  }));
}
