/** Which function of an object the user means. */

import { badInput, Failure, quoted } from "../../system/failure.js";
import type { ObjectSymbol } from "../../toolchain/certify.js";

const LISTED_NAMES = 12;

function listed(names: readonly string[]): string {
  const more = names.length - LISTED_NAMES;
  return names.slice(0, LISTED_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The global labels in code or, if there are none, the local ones that are not part of another. */
function functionNames(symbols: readonly ObjectSymbol[]): string[] {
  const labels = symbols.filter(({ code }) => code);
  const globals = labels.filter(({ global }) => global);
  const chosen = globals.length > 0 ? globals : labels.filter(({ name }) => !name.includes("."));
  return [...new Set(chosen.map(({ name }) => name))];
}

/**
 * The function that `wanted` names. Without that, the only function, or the only one that is called `expected` or ends
 * in `_expected`, for the first of those that any matches. The symbols of a Mach-O file come with their names in C, and
 * `isUnderscored` says that `wanted` may be the file's own spelling.
 */
export function chooseSymbol(
  symbols: readonly ObjectSymbol[],
  wanted: string | undefined,
  expected: readonly string[],
  isUnderscored = false,
): string {
  const names = functionNames(symbols);
  if (wanted !== undefined) {
    const spellings = isUnderscored ? [wanted, wanted.slice(1)] : [wanted];
    const found = spellings.find((spelling) => symbols.some(({ name }) => name === spelling));
    if (found !== undefined) return found;
    const similar = names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase()));
    const others = names.length > 0 ? `; there ${names.length > 1 ? "are" : "is"} ` : "";
    throw new Failure(
      "rejected",
      `no function is called ${quoted(wanted)}${others}${listed(similar.length ? similar : names)}`,
    );
  }
  if (names.length === 1) return names[0];
  if (names.length === 0) {
    throw new Failure(
      "rejected",
      symbols.length > 0
        ? `found no function: ${(symbols.find(({ global }) => global) ?? symbols[0]).name} is not in a read-only code section such as .text`
        : "found no function: the code needs a label, and an #if around it must hold for x86-64 Linux, perhaps with -D",
    );
  }
  for (const word of expected) {
    if (names.includes(word)) return word;
    const matching = names.filter((name) => name.endsWith(`_${word}`));
    if (matching.length === 1) return matching[0];
  }
  throw badInput(`there are several functions; choose one with --symbol: ${listed(names)}`);
}
