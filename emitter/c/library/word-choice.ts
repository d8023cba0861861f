/** How a header that has limbs of both sizes picks one. FIELD_ is the prefix. */

import type { WordBits } from "../../../fields/contracts.js";

export const wordRule =
  "A 32-bit target gets 32-bit limbs, and any other 64-bit limbs. To choose, define FIELD_WORD, or for every header " +
  "FIELDSMITH_WORD, as 32 or 64: alike in all the translation units that share elements.";

/** x32 and its like have short addresses, and yet 64-bit registers. */
export const wordChoice = `/* The size of a limb. */
#if defined(FIELD_WORD)
#define FIELD_LIMB_BITS FIELD_WORD
#elif defined(FIELDSMITH_WORD)
#define FIELD_LIMB_BITS FIELDSMITH_WORD
#elif SIZE_MAX > UINT32_MAX || defined(__x86_64__) || defined(__aarch64__) || defined(__mips64)
#define FIELD_LIMB_BITS 64
#else
#define FIELD_LIMB_BITS 32
#endif
#if FIELD_LIMB_BITS + 0 != 32 && FIELD_LIMB_BITS + 0 != 64
#error "FIELD_WORD and FIELDSMITH_WORD can only be 32 or 64"
#endif`;

/** FIELDSMITH_WORD reaches every header of a program, so it counts only in one that has a choice. */
export const onlyWord = (bits: WordBits): string => `/* The size of a limb. */
#define FIELD_LIMB_BITS ${bits}
#if defined(FIELD_WORD) && FIELD_WORD + 0 != ${bits}
#error "FIELD_WORD can only be ${bits}: this header has limbs of one size"
#endif`;

/** The text for the limbs that are chosen, where a header has two sizes and they differ. */
export function byWord(prefix: string, first: string, narrow = first): string {
  if (first === narrow) return first;
  const test = `#if ${prefix.toUpperCase()}_LIMB_BITS == 64`;
  return [test, first, "#else /* 32-bit limbs */", narrow, "#endif /* 32-bit limbs */"].join("\n");
}
