/**
 * The signs of a PDF, a web page or LaTeX, in ASCII. Only what has one meaning is respelled. Anything else stays as it
 * is, so that the reader of the text refuses it.
 */

import { badInput } from "../system/failure.js";

const maxCharacters = 10_000;

export type Respellings = readonly (readonly [RegExp, string])[];

function respell(text: string, respellings: Respellings): string {
  return respellings.reduce((result, [from, to]) => result.replace(from, to), text);
}

/** Unicode's normal form would turn 2²⁵⁵ into 2255, and the circumflex of some PDFs into a space. */
const raised: Respellings = [
  [/[⁰¹²³⁴-⁹⁺⁻]+/g, "^($&)"],
  [/ˆ|\u0302/g, "^"],
];

const signs: Respellings = [
  [/[\p{Pd}\u2212\u2796]/gu, "-"],
  [/[×·⋅∙•∗\u2062]|\\(cdot|times|ast)(?![a-z])/g, "*"],
  [/\*\*|↑/g, "^"],
  [/[\u200b-\u200f\u2060\u2061\ufeff]/g, ""],
  [/\\(?:math(?:tt|rm|sf|bb)|text(?:tt|rm|sf)?)\s*\{([^{}]*)\}/g, "$1"],
  [/\\(left|right|bigl?|bigr)(?![a-z])|\\[!()[\]]/g, ""],
  [/(?<!\w)(\$+|[`"])([^$`"]*)\1(?!\w)/g, "$2"],
  [/\\q?quad|\\[,;: \\]/g, " "],
  [/\\_/g, "_"],
  [/<sup>([^<]*)<\/sup>/g, "^($1)"],
  [/\{,\}/g, ","],
  [/[{[]/g, "("],
  [/[}\]]/g, ")"],
];

/** A raised letter and the subscript of a number would merge with their neighbours: 2ⁿ is not 2n, nor 11₂ 112. */
const unmerged = /(\p{Lm}|[ªº]|(?![⁰¹²³⁴-⁹₀-₉])\p{No}|(?<![\p{L}_₀-₉][\d_]*)[₀-₉]+)/u;

/** `own` are the reader's own respellings, which come first. */
export function plainText(text: string, own: Respellings = []): string {
  if (text.length > maxCharacters) throw badInput(`the text is longer than ${maxCharacters} characters`);
  const parts = respell(text, [...own, ...raised]).split(unmerged);
  const normal = parts.map((part, i) => (i % 2 === 0 ? part.normalize("NFKC") : part)).join("");
  return respell(normal, signs)
    .trim()
    .replace(/[.,;]$/, "");
}
