/** Runs procedures on bytes, as coq/Procedure/Meaning.v describes them. An access outside its array throws. */

import {
  type Address,
  type Block,
  type Expression,
  isAddress,
  type Library,
  operatorValue,
  type Procedure,
  routineIn,
} from "../../ir/procedure.js";
import { fromLittleEndian, littleEndian } from "../../primitives/shared/self-test.js";

/** A word, or the bytes of an array, which it may share with another. */
export type Passed = bigint | Buffer;

export const bytesOf = (size: number, elements: readonly bigint[]): Buffer =>
  Buffer.concat(elements.map((element) => littleEndian(element, size)));

class Activation {
  private readonly variables = new Map<string, bigint>();
  private readonly arrays = new Map<string, Buffer>();

  constructor(
    private readonly library: Library,
    private readonly kernel: (args: readonly Passed[]) => void,
    { formals, variables, locals, tables }: Procedure,
    args: readonly Passed[],
  ) {
    for (const [i, { kind, name, bytes }] of formals.entries()) {
      const given = args[i];
      if (typeof given !== "bigint") this.arrays.set(name, given);
      else if (kind === "public") this.variables.set(name, BigInt.asUintN(8 * bytes, given));
      else this.arrays.set(name, littleEndian(given, bytes));
    }
    for (const name of variables) this.variables.set(name, 0n);
    for (const { name, bytes, count } of locals) this.arrays.set(name, Buffer.alloc(bytes * count));
    for (const { name, bytes, contents } of tables) this.arrays.set(name, bytesOf(bytes, contents));
  }

  private at({ array, offset }: Address, bytes?: number): Buffer {
    const [whole, start] = [this.arrays.get(array), Number(this.value(offset))];
    if (start + (bytes ?? 0) > whole.length) throw new RangeError(`${array} has no byte ${start}`);
    return whole.subarray(start, bytes && start + bytes);
  }

  value(e: Expression): bigint {
    switch (e.op) {
      case "constant":
        return e.value;
      case "get":
        return this.variables.get(e.variable);
      case "fetch":
        return fromLittleEndian(this.at(e, e.bytes));
      case "byte-swap":
        return littleEndian(this.value(e.a), 8).readBigUInt64BE();
      case "same-start": {
        const [a, b] = [e.output, e.input].map((name) => this.arrays.get(name));
        return BigInt(a.buffer === b.buffer && a.byteOffset === b.byteOffset);
      }
      default:
        return operatorValue(e.op, this.value(e.a), this.value(e.b));
    }
  }

  run(block: Block): void {
    for (const command of block) {
      if ("variable" in command) this.variables.set(command.variable, this.value(command.value));
      if (command.kind === "put")
        this.at(command, command.bytes).set(littleEndian(this.value(command.value), command.bytes));
      if (command.kind === "if") this.run(this.value(command.condition) ? command.yes : command.no);
      if (command.kind === "while") while (this.value(command.condition)) this.run(command.body);
      if (command.kind === "trap") throw new Error("the procedure traps");
      if (command.kind === "call") {
        const args = command.actuals.map((actual) => (isAddress(actual) ? this.at(actual) : this.value(actual)));
        runRoutine(this.library, this.kernel, command.callee, args);
      }
    }
  }
}

/** `kernel` stands for every kernel. Gives the returned word, or 0. */
export function runRoutine(
  library: Library,
  kernel: (args: readonly Passed[]) => void,
  name: string,
  args: readonly Passed[],
): bigint {
  const routine = routineIn(library, name);
  if (routine.kind === "kernel") {
    kernel(args);
    return 0n;
  }
  const activation = new Activation(library, kernel, routine, args);
  activation.run(routine.body);
  return routine.returned ? activation.value(routine.returned) : 0n;
}
