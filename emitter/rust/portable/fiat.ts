/**
 * The API of Fiat Cryptography's Rust. All of Fiat's functions are `const fn`, and such a function can run no assembly.
 * So the crate's root has the fastest code, and its module `const_fn` has the same names as `const fn`.
 */

import type { FiatElement } from "../../../fields/fiat-functions.js";
import { wordBitsOf } from "../../../fields/representation.js";
import { isRead, isWritten, type Program } from "../../../ir/program.js";
import type { TextFile } from "../../../system/files.js";
import { commentLines } from "../../assembly/comment.js";
import { ELEMENT_DOCS, type FiatParameter, type FiatSignature, fiatElements, fiatSignatures } from "../../fiat.js";
import type { FieldCode } from "../../language.js";
import { rustKernels } from "./kernels.js";
import { arrayType, rustFunction } from "./text.js";

/** From the folder of lib.rs. */
export const FIAT_MODULES = ["const_fn.rs", "const_kernels.rs"];

export interface FiatRust {
  /** The items of lib.rs, which call the kernels in the module `code`. */
  readonly items: string;
  /** The kernels that `code` must have. */
  readonly kernels: FieldCode["kernels"];
  /** Those of FIAT_MODULES, without an opening comment. */
  readonly modules: readonly TextFile[];
}

/** Without its reference. */
export function fiatType(prefix: string, { type, argument: { passed, elementBytes, bounds } }: FiatParameter): string {
  if (type === "word" || (type === undefined && passed === "scalar")) return `u${8 * elementBytes}`;
  return type === undefined ? arrayType(elementBytes, bounds.length) : `${prefix}_${type === "bit" ? "u1" : type}`;
}

const isNumber = ({ type }: FiatParameter): boolean => type === "word" || type === "bit";
const limbsOf = (parameter: FiatParameter): string => `${parameter.name}.0`;

function passedOn(parameter: FiatParameter): string {
  return parameter.type === undefined || isNumber(parameter) ? parameter.name : `&${limbsOf(parameter)}`;
}

function stored(parameter: FiatParameter, value: string): string {
  if (isNumber(parameter)) return `*${parameter.name} = ${value}[0];`;
  return `${parameter.type === undefined ? `*${parameter.name}` : limbsOf(parameter)} = ${value};`;
}

function functionText(prefix: string, signature: FiatSignature, isConst: boolean): string {
  const { name, parameters, summary, contract } = signature;
  const declared = parameters.map((parameter) => {
    const { passed } = parameter.argument;
    const reference = passed === "scalar" ? "" : passed === "in" ? "&" : "&mut ";
    return `${parameter.name}: ${reference}${fiatType(prefix, parameter)}`;
  });
  const [inputs, outputs] = [isRead, isWritten].map((test) => parameters.filter(({ argument }) => test(argument)));
  const body = [
    `let result = crate::${isConst ? "const_kernels" : "code"}::${name}(${inputs.map(passedOn).join(", ")});`,
    ...outputs.map((output, i) => stored(output, outputs.length === 1 ? "result" : `result.${i}`)),
  ];
  return [
    ...commentLines("///", [summary, "", "```text", ...contract, "```"]),
    ...(parameters.length > 7 ? ["#[allow(clippy::too_many_arguments)]"] : []),
    "#[inline]",
    rustFunction(`pub ${isConst ? "const " : ""}fn ${prefix}_${name}`, declared, undefined, body),
  ].join("\n");
}

function elementText(name: string, element: FiatElement, { field }: FieldCode): string {
  const word = `u${wordBitsOf(field)}`;
  return `/// The limbs of ${ELEMENT_DOCS[element]}.
#[allow(non_camel_case_types)]
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub struct ${name}(pub [${word}; ${field.weights.length}]);

#[rustfmt::skip]
impl core::ops::Index<usize> for ${name} {
    type Output = ${word};
    #[inline]
    fn index(&self, index: usize) -> &${word} {
        &self.0[index]
    }
}

#[rustfmt::skip]
impl core::ops::IndexMut<usize> for ${name} {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut ${word} {
        &mut self.0[index]
    }
}`;
}

const smallTypes = (prefix: string): string[] =>
  ["u1", "i1", "u2", "i2"].map(
    (type) => `/// A number of ${type[1] === "1" ? "one bit" : "two bits"}, in a byte.
#[allow(non_camel_case_types)]
pub type ${prefix}_${type} = ${type[0]}8;`,
  );

const CONST_FN = `//! The same API with every function a \`const fn\`, as Fiat Cryptography's are. It is portable code.

pub use crate::*;`;

const joined = (items: readonly string[]): string => `${items.join("\n\n")}\n`;

export function fiatRust(prefix: string, code: FieldCode): FiatRust {
  const signatures = fiatSignatures(code);
  const others = signatures.filter(({ isPlain }) => !isPlain);
  const kernels = code.kernels.map(({ name, arguments: args, portable }) => ({
    name,
    arguments: args,
    program: portable as Program,
  }));
  const texts = [
    joined([CONST_FN, ...others.map((signature) => functionText(prefix, signature, true))]),
    rustKernels({ word: wordBitsOf(code.field), kernels, isConst: true }),
  ];
  return {
    items: joined([
      "pub mod const_fn;\nmod const_kernels;",
      ...smallTypes(prefix),
      ...fiatElements(signatures).map((element) => elementText(`${prefix}_${element}`, element, code)),
      ...signatures.map((signature) => functionText(prefix, signature, signature.isPlain)),
    ]),
    kernels: code.kernels.filter((_, i) => !signatures[i].isPlain),
    modules: FIAT_MODULES.map((path, i) => ({ path, text: texts[i] })),
  };
}
