/** The lane program of a word program that is four copies of one computation, as in templates/LaneProducts.v. */

import { type LaneBuilder, laneProgram } from "./lane-builder.js";
import { type LaneProgram, type LaneVariant, VECTOR_BYTES, type Vector } from "./lanes.js";
import {
  type Argument,
  isRead,
  isWritten,
  type Operand,
  type Program,
  type Statement,
  type Variant,
} from "./program.js";
import { prune } from "./prune.js";

const LANES = 4;

/** A product is right only if its factors are below 2^32. The checker refuses the code if they are not. */
function widened(v: LaneBuilder, statement: Statement, [a, b]: readonly Vector[]): Vector {
  if ("type" in statement && statement.type === "u64") {
    const { add64: add, sub64: sub, mul32: mul, and, or, xor } = v;
    switch (statement.op) {
      case "copy":
        return a;
      case "shl":
        return v.shl64(a, statement.count);
      case "shr":
        return v.shr64(a, statement.count);
      case "funnel":
      case "select":
        break;
      default:
        return { add, sub, mul, and, or, xor }[statement.op](a, b);
    }
  }
  throw new Error(`a lane has no instruction for ${statement.op}`);
}

/** The arguments are arrays of 64-bit words, with the four lanes in turn. Only the first lane's code is read. */
function widen(signature: readonly Argument[], program: Program): LaneProgram {
  const vectorsOf = ({ name, bounds }: Argument) =>
    Array.from({ length: bounds.length / LANES }, (_, i) => ({ name, offset: VECTOR_BYTES * i }));
  const { inputs, body, outputs } = prune({ ...program, outputs: program.outputs.filter((_, i) => i % LANES === 0) });
  return laneProgram(signature, (v) => {
    const loads = signature.filter(isRead).flatMap(vectorsOf);
    const vectors = new Map(loads.map(({ name, offset }, i) => [inputs[LANES * i], v.load(name, offset)]));
    const read = (operand: Operand): Vector => {
      const vector = typeof operand === "bigint" ? v.constant64(operand) : vectors.get(operand);
      if (vector === undefined) throw new Error("the first lane depends on another");
      return vector;
    };
    for (const statement of body) vectors.set(statement.dst[0], widened(v, statement, statement.args.map(read)));
    const stores = signature.filter(isWritten).flatMap(vectorsOf);
    for (const [i, { name, offset }] of stores.entries()) v.store(name, offset, read(outputs[i]));
  });
}

/** The variant keeps its proved word program, which is the hint for its vector code. */
export function inLanes(signature: readonly Argument[], variant: Variant): LaneVariant {
  return { ...variant, features: ["AVX2"], lanes: widen(signature, variant.live) };
}
