/** What is raced: functions of Fiat Cryptography's API, in the representations that Fiat ships. */

import { portableVariant } from "../../emitter/c/portable/function.js";
import type { FieldCode } from "../../emitter/language.js";
import type { PortableKernel } from "../../emitter/portable/kernels.js";
import { type ChosenField, fiatField } from "../../fields/choice.js";
import {
  type ContractSettings,
  fieldContract,
  type Strategy,
  synthesizeAll,
  type WordBits,
} from "../../fields/contracts.js";
import { type FiatFunction, fiatFunctions } from "../../fields/fiat-functions.js";
import { parseField } from "../../fields/modulus.js";
import { evaluate } from "../../ir/evaluate.js";
import { isRead } from "../../ir/program.js";

/** By the name of Fiat's file, without its word size. */
export const FIELDS: Readonly<Record<string, { readonly prime: string; readonly strategy: Strategy }>> = {
  curve25519: { prime: "curve25519", strategy: "unsaturated" },
  poly1305: { prime: "poly1305", strategy: "unsaturated" },
  p448_solinas: { prime: "p448", strategy: "unsaturated" },
  p521: { prime: "p521", strategy: "unsaturated" },
  p224: { prime: "p224", strategy: "montgomery" },
  p256: { prime: "p256", strategy: "montgomery" },
  p256_scalar: { prime: "p256-scalar", strategy: "montgomery" },
  p384: { prime: "p384", strategy: "montgomery" },
  secp256k1_montgomery: { prime: "secp256k1", strategy: "montgomery" },
  secp256k1_dettman: { prime: "secp256k1", strategy: "dettman" },
};

export const FUNCTIONS = ["mul", "square", "carry", "add", "sub", "to_bytes", "from_bytes"];

/** A pass makes this many calls, on arrays of operands. */
export const CALLS = 16;

export interface Row {
  /** A key of FIELDS. */
  readonly file: string;
  /** Its name is Fiat's prefix. */
  readonly field: ChosenField;
  readonly word: WordBits;
  /** One of FUNCTIONS. */
  readonly column: string;
  /** It has one output, and its kernel has the name that Fiat's function has after the prefix. */
  readonly fiat: FiatFunction;
  /** With a name that no other row has. */
  readonly kernel: PortableKernel;
  /** The elements of each input. */
  readonly inputs: readonly (readonly bigint[])[];
  /** Whether those are the elements of a right output. */
  isRight(output: readonly bigint[]): boolean;
}

/** A number below the modulus, with no pattern in its bits. */
function operand({ modulus, weights }: ChosenField, index: number, bytes?: number): bigint[] {
  const value = 3n ** BigInt(1000 + index) % modulus;
  const places = bytes === undefined ? weights : Array.from({ length: bytes }, (_, i) => 256n ** BigInt(i));
  return places.map((weight, i) => (value % (places[i + 1] ?? modulus)) / weight);
}

export async function rowsOf(file: string, word: WordBits, columns: readonly string[]): Promise<Row[]> {
  const { prime, strategy } = FIELDS[file];
  const field = await fiatField(parseField(prime), { strategy, word });
  const columnOf = ({ kernel }: FiatFunction) => kernel.name.replace(/^carry_(mul|square)/, "$1");
  const functions = fiatFunctions(field).functions.filter((each) => columns.includes(columnOf(each)));
  const syntheses = await synthesizeAll(
    functions.map(({ kernel: { operation } }) => fieldContract(field, operation.op, operation as ContractSettings)),
  );
  const residue = (limbs: readonly bigint[]) =>
    limbs.reduce((sum, limb, i) => sum + limb * field.weights[i], 0n) % field.modulus;
  return functions.map((fiat, i) => {
    const [column, { arguments: args, variants }] = [columnOf(fiat), syntheses[i]];
    const program = portableVariant(variants).live;
    const inputs = args
      .filter(isRead)
      .map((_, j) => operand(field, j, column === "from_bytes" ? field.bytes : undefined));
    const expected = evaluate(program, inputs.flat());
    const isRight = (output: readonly bigint[]) =>
      column === "to_bytes" ? `${output}` === `${expected}` : residue(output) === residue(expected);
    return {
      file,
      field,
      word,
      column,
      fiat,
      kernel: { name: `${file}_${column}`, arguments: args, program },
      inputs,
      isRight,
    };
  });
}

/** A library with Fiat's API that has only the functions of those rows, and no assembly. */
export function codeOf(rows: readonly Row[]): FieldCode {
  const functions = rows.map(({ fiat }) => fiat);
  return {
    field: rows[0].field,
    library: { kernels: functions.map(({ kernel }) => kernel), fiat: { elements: [], functions } },
    kernels: rows.map(({ fiat, kernel }) => ({
      name: fiat.kernel.name,
      arguments: kernel.arguments,
      text: [],
      portable: kernel.program,
      assembly: [],
    })),
    contracts: [],
  };
}
