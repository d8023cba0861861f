/** The part of `Element` that depends on its limbs, and so on the target. */

import { type Representation, sizesOf, wordBitsOf } from "../../fields/representation.js";
import { comment, paragraphs } from "./text.js";

/** Only there is every element below p, so that equal elements have equal limbs. */
export const hasUniqueLimbs = ({ strategy }: Representation): boolean => strategy === "montgomery";

function elementType(field: Representation, isComparable: boolean): string {
  const comparing = isComparable
    ? "Elements may be keys of a map; == works, but only Equal takes constant time."
    : "Its limbs are not unique, so compare with Equal, and take Bytes as the key of a map.";
  // This field, which makes == an error, is aligned as a pointer is. Between elements of narrow limbs it could leave gaps.
  const fields = isComparable || field.word === 32 ? "\tlimbs limbs" : "\t_     [0]func()\n\tlimbs limbs";
  return `${comment([`An Element is a number modulo p. The zero value is 0. ${comparing}`])}
type Element struct {
${fields}
}

type limb = uint${wordBitsOf(field)}

type limbs = [${field.weights.length}]limb`;
}

/** Unique limbs are compared in one expression, which the compiler inlines. */
function comparisons(field: Representation): string {
  const any = (term: (i: number) => string) => field.weights.map((_, i) => term(i)).join(" | ");
  const [difference, zero] = hasUniqueLimbs(field)
    ? [
        `a, b := &z.limbs, &x.limbs\n\treturn uint64(${any((i) => `(a[${i}] ^ b[${i}])`).replace(/^\(([^|]*)\)$/, "$1")})`,
        `a := &z.limbs\n\tset := ${any((i) => `a[${i}]`)}\n\treturn set == 0`,
      ]
    : ["return fieldEqual(&z.limbs, &x.limbs) ^ 1", "return fieldIsZero(&z.limbs) != 0"];
  return `// NotEqual returns 0 if z and x are the same element, and else some other number.
func (z *Element) NotEqual(x *Element) uint64 {
\t${difference}
}

// IsZero reports whether z is 0.
func (z *Element) IsZero() bool {
\t${zero}
}`;
}

/** By the shortest kernel whose contract admits every such number. */
function setUint64(field: Representation): string {
  const bytes = `{${Array.from({ length: 8 }, (_, i) => (i === 0 ? "byte(v)" : `byte(v >> ${8 * i})`)).join(", ")}}`;
  const words = field.word === 32 ? "{limb(v), limb(v >> 32)}" : "{v}";
  const isWide = field.modulus >> 64n > 0n;
  const body =
    isWide && field.strategy === "montgomery"
      ? `kernelToMontgomery(z, &limbs${words})`
      : isWide && field.strategy === "saturated"
        ? `*z = limbs${words}`
        : sizesOf(field).bytes >= 8
          ? `kernelFromBytes(z, &[Bytes]byte${bytes})`
          : `fieldReduceBytes(z, []byte${bytes}, 8)`;
  return `func setUint64(z *limbs, v uint64) {\n\t${body}\n}`;
}

export function limbsText(field: Representation, isComparable: boolean): string {
  return paragraphs(elementType(field, isComparable), comparisons(field), setUint64(field));
}
