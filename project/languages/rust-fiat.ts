/** The self-test of a crate with Fiat's API: every function, at the root and in `const_fn`. */

import { type FiatSignature, fiatElements, fiatSignatures } from "../../emitter/fiat.js";
import type { FieldCode } from "../../emitter/language.js";
import { fiatType } from "../../emitter/rust/fiat.js";
import { wordBitsOf } from "../../fields/representation.js";
import { isWritten } from "../../ir/program.js";
import { fiatCalls } from "./fiat-calls.js";
import { type Cases, withoutAliases } from "./rust-cases.js";

const MODULES = ["crate", "const_fn"];

function expressionOf(prefix: string, module: string, { name, parameters }: FiatSignature): string {
  const borrow = { scalar: "", in: "&", inout: "&mut ", out: "&mut " };
  return `{ ${parameters.map((each, i) => `let mut v${i}: ${fiatType(prefix, each)} = c.get(${i});`).join(" ")}
    ${module}::${prefix}_${name}(${parameters.map(({ argument }, i) => `${borrow[argument.passed]}v${i}`)});
    ${parameters.flatMap(({ argument }, i) => (isWritten(argument) ? `c.set(${i}, v${i});` : [])).join(" ")} 0 }`;
}

export function fiatCases(prefix: string, code: FieldCode): Cases {
  const signatures = fiatSignatures(code);
  const calls = withoutAliases(fiatCalls(code), () => false);
  const limbs = `[u${wordBitsOf(code.field)}; ${code.field.weights.length}]`;
  return {
    calls: MODULES.flatMap((module) =>
      calls.map((call) => ({ ...call, function: `${module}::${prefix}_${call.function}` })),
    ),
    expressions: Object.fromEntries(
      MODULES.flatMap((module) =>
        signatures.map((each) => [`${module}::${prefix}_${each.name}`, expressionOf(prefix, module, each)]),
      ),
    ),
    items: `use crate::*;\nwrappers!(${fiatElements(signatures).map((element) => `${prefix}_${element}: ${limbs}`)});`,
  };
}
