import { constant, countOffByOne, renamed, testNearMisses } from "../../../test/primitives/near-misses.js";
import { poly1305Jobs } from "../recipe.js";

testNearMisses(await poly1305Jobs(), {
  poly_block: { "a lost carry": renamed(/^adc$/, "add") },
  poly_four: { "a lost carry": renamed(/^adc$/, "add") },
  poly_tag: { "a lost carry": renamed(/^adc$/, "add") },
  poly_table: { "three times a limb, not five": countOffByOne(/^vpsllq$/) },
  poly_wide_loop: {
    "no bit above the block": constant(1n << 40n, 0n),
    "a fold by 5, not 20": constant(20n, 5n),
    "a low half for a high one": renamed(/^vpmadd52huq$/, "vpmadd52luq"),
  },
  poly_loop: {
    "no bit above the block": constant(1n << 24n, 0n),
    "a mask that is one bit short": constant((1n << 52n) - 1n, (1n << 51n) - 1n),
  },
});
