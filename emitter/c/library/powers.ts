/** C that raises an element to a power, along an addition chain whose exponent the checker has confirmed. */

import type { Chain } from "../../../fields/exponents.js";

export function chainBody(chain: Chain): string {
  const steps = chain.steps.map(({ target, source, squarings, factor }) => {
    const squared = `field_square_times(t[${target}], t[${source}], ${squarings});`;
    if (factor === null) return squared;
    if (squarings === 0) return `field_mul(t[${target}], t[${source}], t[${factor}]);`;
    return `${squared}\nfield_mul(t[${target}], t[${target}], t[${factor}]);`;
  });
  const opening = [`field_fe t[${chain.registers}];`, "field_copy(t[0], a);"];
  return [...opening, ...steps, `field_copy(out, t[${chain.result}]);`].join("\n");
}
