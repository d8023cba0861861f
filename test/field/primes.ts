/** The primes of test/primes.txt, which must all work. */

import { readFileSync } from "node:fs";
import { parseInteger } from "../../fields/expression.js";

export const listedPrimes = (readFileSync("test/primes.txt", "utf8").match(/^[^#\n].*$/gm) ?? []).map((line) => {
  const [label, expression = label] = line.split(": ");
  return { label, modulus: parseInteger(expression) };
});

/** A listed prime by its name, or any number by its expression. */
export function prime(label: string): bigint {
  return listedPrimes.find((entry) => entry.label === label)?.modulus ?? parseInteger(label);
}
