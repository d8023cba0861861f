/**
 * The API of Fiat Cryptography's Rust. All of Fiat's functions are `const fn`, and such a function can run no assembly.
 * So the crate's root has the fastest code, and its module `const_fn` has the same names as `const fn`.
 */

import type { FiatElement } from "../../fields/fiat-functions.js";
import { modulusText } from "../../fields/modulus.js";
import { wordBitsOf } from "../../fields/representation.js";
import { isRead, isWritten } from "../../ir/program.js";
import { commentLines } from "../assembly/comment.js";
import { ELEMENT_DOCS, type FiatParameter, type FiatSignature, fiatElements, fiatSignatures } from "../fiat.js";
import type { FieldCode, FieldSource } from "../language.js";
import { kernelName, portable } from "./code.js";
import { arrayType, rustFunction } from "./portable/text.js";
import { codeItems, implementationText, mainCode } from "./root.js";
import { comment, type Files, paragraphs } from "./text.js";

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

function functionText(prefix: string, signature: FiatSignature, kernel: string, isConst: boolean): string {
  const { name, parameters, summary, contract } = signature;
  const declared = parameters.map((parameter) => {
    const { passed } = parameter.argument;
    const reference = passed === "scalar" ? "" : passed === "in" ? "&" : "&mut ";
    return `${parameter.name}: ${reference}${fiatType(prefix, parameter)}`;
  });
  const [inputs, outputs] = [isRead, isWritten].map((test) => parameters.filter(({ argument }) => test(argument)));
  const body = [
    `let result = crate::${isConst ? "const_kernels" : "code"}::${kernel}(${inputs.map(passedOn).join(", ")});`,
    ...outputs.map((output, i) => stored(output, outputs.length === 1 ? "result" : `result.${i}`)),
  ];
  return [
    ...commentLines("///", [summary, "", "```text", ...contract, "```"]),
    ...(parameters.length > 7 ? ["#[allow(clippy::too_many_arguments)]"] : []),
    ...(/[A-Z]|__/.test(`${prefix}_${name}`) ? ["#[allow(non_snake_case)]"] : []),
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

/** The items of lib.rs, apart from the module `code`. */
export function fiatItems(prefix: string, code: FieldCode): string {
  const signatures = fiatSignatures(code);
  return paragraphs(
    "pub mod const_fn;\nmod const_kernels;",
    ...smallTypes(prefix),
    ...fiatElements(signatures).map((element) => elementText(`${prefix}_${element}`, element, code)),
    ...signatures.map((each, i) => functionText(prefix, each, kernelName(code, code.kernels[i]), each.isPlain)),
  );
}

/** The modules that those items name, by their paths in the crate. */
export function fiatModules(prefix: string, code: FieldCode): Files {
  const constant = (each: FiatSignature, i: number) =>
    each.isPlain ? "" : functionText(prefix, each, kernelName(code, code.kernels[i]), true);
  return {
    "src/const_fn.rs": () => paragraphs(CONST_FN, ...fiatSignatures(code).map(constant)),
    "src/const_kernels.rs": () =>
      paragraphs("#![allow(clippy::too_many_arguments)]", portable(code, code.kernels, true)),
  };
}

export function fiatRoot(source: FieldSource): string {
  const code = mainCode(source);
  const page = [
    `Constant-time arithmetic modulo p = \`${modulusText(code.field.modulus)}\`, with the names, types, bounds and ` +
      `argument order of Fiat Cryptography's ${wordBitsOf(code.field)}-bit Rust.`,
    ...implementationText(source),
    "Only the simplest functions here are `const fn`. In [`const_fn`] all are, at some cost in speed.",
  ];
  return paragraphs(
    page.map((text) => comment([text], "//!")).join("\n//!\n"),
    "#![no_std]\n#![deny(missing_docs, unsafe_code)]",
    codeItems(source),
    fiatItems(source.name, code),
  );
}
