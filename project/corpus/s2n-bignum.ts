/** s2n-bignum's straight-line x86 field functions. The name of each gives its contract, as its header states it. */

import { join } from "node:path";
import { type ContractSettings, type FieldContract, fieldContract } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { type Case, checkFunction } from "./case.js";

const ANY_WORDS: ContractSettings = { input: "unreduced" };

/** Every result is below p. So are the inputs, unless the settings say otherwise. */
const OPERATIONS: Readonly<Record<string, readonly [op: string, settings: ContractSettings]>> = {
  add: ["add", {}],
  sub: ["sub", {}],
  neg: ["neg", {}],
  double: ["double", {}],
  half: ["halve", {}],
  triple: ["triple", ANY_WORDS],
  mod: ["reduce", {}],
  mul: ["mul", { plain: true, ...ANY_WORDS }],
  sqr: ["square", { plain: true, ...ANY_WORDS }],
  montmul: ["mul", { productBound: true }],
  montsqr: ["square", { productBound: true }],
  tomont: ["to_montgomery", ANY_WORDS],
  demont: ["from_montgomery", {}],
  deamont: ["from_montgomery", ANY_WORDS],
};

/** For P-521 these take only inputs below p. */
const NARROWER_FOR_P521 = ["mul", "sqr", "montmul", "montsqr", "triple"];

const FUNCTION_FILE = /^(.*)\/x86\/\w+\/(bignum_([a-z]+)_(p25519|p256|p256k1|p384|p521|sm2)(_\d)?(?:_alt)?)\.S$/;

function contractOf(operation: string, field: string): FieldContract {
  const [op, usual] = OPERATIONS[operation];
  const settings = field === "p521" && NARROWER_FOR_P521.includes(operation) ? { plain: usual.plain } : usual;
  return fieldContract({ modulus: parseField(field).modulus, strategy: "montgomery" }, op, settings);
}

export function s2nBignumCases(files: readonly string[]): Case[] {
  return files.flatMap((path) => {
    const [, root, symbol, operation, field, length] = FUNCTION_FILE.exec(path) ?? [];
    // Without a length in its name, a reduction loops over an input of any length.
    if (!Object.hasOwn(OPERATIONS, operation) || (operation === "mod" && length === undefined)) return [];
    const run = () =>
      checkFunction({ path, symbol, includeFolders: [join(root, "include")], contract: contractOf(operation, field) });
    return [{ suite: "s2n-bignum", group: field, name: symbol, path, run }];
  });
}
