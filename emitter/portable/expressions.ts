/** What a printer can know of a procedure's expressions. It indexes an array only where an offset falls on an element. */

import { commandsIn, type Expression, operatorValue, type Procedure } from "../../ir/procedure.js";

/** With operations on constants done, and sums with zero dropped. */
export function folded(e: Expression): Expression {
  if (!("b" in e)) return e;
  const [a, b] = [folded(e.a), folded(e.b)];
  if (a.op === "constant" && b.op === "constant")
    return { op: "constant", value: operatorValue(e.op, a.value, b.value) };
  const isZero = (x: Expression) => x.op === "constant" && x.value === 0n;
  return e.op === "add" && isZero(a) ? b : e.op === "add" && isZero(b) ? a : { op: e.op, a, b };
}

/** The greatest of 1, 2, 4 and 8 that is known to divide the value. */
export type Alignment = (e: Expression) => number;

const WIDEST = 8;

function alignmentOf(variables: ReadonlyMap<string, number>, e: Expression): number {
  const of = (inner: Expression) => alignmentOf(variables, inner);
  switch (e.op) {
    case "constant": {
      const low = Number(e.value % BigInt(WIDEST)) + WIDEST;
      return low & -low;
    }
    case "get":
      return variables.get(e.variable) ?? 1;
    case "add":
    case "sub":
    case "or":
    case "xor":
      return Math.min(of(e.a), of(e.b));
    case "and":
      return Math.max(of(e.a), of(e.b));
    case "mul":
      return Math.min(WIDEST, of(e.a) * of(e.b));
    case "shl":
      return Math.min(WIDEST, of(e.a) * (e.b.op === "constant" ? 2 ** Number(e.b.value % 64n) : 1));
    default:
      return 1;
  }
}

/** A variable starts at 0, and has the least alignment of all that it is ever given. */
export function alignmentIn({ variables, body }: Procedure): Alignment {
  const known = new Map(variables.map((name) => [name, WIDEST]));
  const assignments = commandsIn(body).filter((command) => "variable" in command);
  for (let changed = true; changed; ) {
    changed = false;
    for (const { variable, value } of assignments) {
      const alignment = alignmentOf(known, value);
      if (alignment >= (known.get(variable) ?? 1)) continue;
      known.set(variable, alignment);
      changed = true;
    }
  }
  return (e) => alignmentOf(known, e);
}
