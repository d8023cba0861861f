/** The arithmetic of `Element`, with the names and habits of gnark-crypto. It is the same text on every target. */

import { modulusText } from "../../fields/modulus.js";
import { type Representation, sizesOf } from "../../fields/representation.js";
import { comment, verbatim } from "./text.js";

export function packageComment(name: string, { modulus }: Representation): string {
  const rules = [
    "Methods set their receiver and return it, as in z.Mul(&x, &y), and the receiver may be one of the operands. " +
      "Arithmetic does not allocate. Its timing does not depend on any element, unless a function says so.",
    "",
    "On amd64 the kernels are assembly with a machine-checked proof, chosen for the CPU at start-up. Other " +
      "architectures, and the build tag purego, get portable Go.",
  ];
  const title = `// Package ${name} does arithmetic modulo the prime`;
  return [title, verbatim([`p = ${modulusText(modulus)}`]), comment(rules)].join("\n//\n");
}

/** A method that is one call, which the compiler then inlines. */
function method(name: string, inputs: string, doc: string, operands = [...inputs]): string {
  const call = `kernel${name === "Double" ? "Add" : name}(${["z", ...operands].map((x) => `&${x}.limbs`).join(", ")})`;
  return `// ${name} sets z to ${doc}, and returns z.
func (z *Element) ${name}(${[...inputs].join(", ")} *Element) *Element {
\t${call}
\treturn z
}`;
}

export function elementText(field: Representation): string {
  const { bits, bytes } = sizesOf(field);
  return `import (
\t"math/big"
\t"unsafe"
)

// The size of p.
const (
\tBits  = ${bits}
\tBytes = ${bytes}
)

// Implementation names the code in use: "adx", "baseline" or "portable".
func Implementation() string { return implementation() }

// One returns 1.
func One() (z Element) {
\tz.SetOne()
\treturn z
}

// NewElement returns v modulo p.
func NewElement(v uint64) (z Element) {
\tz.SetUint64(v)
\treturn z
}

// Set sets z to x, and returns z.
func (z *Element) Set(x *Element) *Element {
\t*z = *x
\treturn z
}

// SetZero sets z to 0, and returns z.
func (z *Element) SetZero() *Element {
\t*z = Element{}
\treturn z
}

// SetOne sets z to 1, and returns z.
func (z *Element) SetOne() *Element {
\t*z = one
\treturn z
}

var one = func() (z Element) {
\tfieldSetOne(&z.limbs)
\treturn z
}()

// SetUint64 sets z to v modulo p, and returns z.
func (z *Element) SetUint64(v uint64) *Element {
\tsetUint64(&z.limbs, v)
\treturn z
}

// SetInt64 sets z to v modulo p, and returns z.
func (z *Element) SetInt64(v int64) *Element {
\tvar negated Element
\tsign := v >> 63
\tz.SetUint64(uint64((v ^ sign) - sign))
\treturn z.Select(int(sign), z, negated.Neg(z))
}

${method("Add", "xy", "x + y")}

${method("Sub", "xy", "x - y")}

${method("Neg", "x", "-x")}

${method("Double", "x", "2x", ["x", "x"])}

${method("Mul", "xy", "x * y")}

${method("Square", "x", "x * x")}

${method("MulAdd", "abcd", "a * b + c * d, with one reduction")}

// MulSmall sets z to k * x, and returns z.
func (z *Element) MulSmall(x *Element, k uint32) *Element {
\tkernelMulSmall(&z.limbs, &x.limbs, k)
\treturn z
}

// Inverse sets z to 1 / x, or to 0 if x is 0, and returns z.
func (z *Element) Inverse(x *Element) *Element {
\tfieldInv(&z.limbs, &x.limbs)
\treturn z
}

// Div sets z to x / y, or to 0 if y is 0, and returns z.
func (z *Element) Div(x, y *Element) *Element {
\tvar inverse Element
\treturn z.Mul(x, inverse.Inverse(y))
}

// Exp sets z to x to the power k, and returns z. A negative k takes the inverse of x. The timing depends on k.
func (z *Element) Exp(x Element, k *big.Int) *Element {
\tif k.Sign() < 0 {
\t\treturn z.Exp(*x.Inverse(&x), new(big.Int).Neg(k))
\t}
\twidth := 1
\tif k.BitLen() > 48 {
\t\twidth = 4
\t}
\tvar powers [16]Element
\tpowers[0], powers[1] = one, x
\tfor i := 2; i < 1<<width; i++ {
\t\tpowers[i].Mul(&powers[i-1], &x)
\t}
\twords := k.Bits()
\tdigit := func(bit int) big.Word {
\t\tconst wordBits = 8 * int(unsafe.Sizeof(big.Word(0)))
\t\treturn words[bit/wordBits] >> (bit % wordBits) & (1<<width - 1)
\t}
\tif len(words) == 0 {
\t\treturn z.SetOne()
\t}
\ttop := (k.BitLen() - 1) / width * width
\t*z = powers[digit(top)]
\tfor bit := top - width; bit >= 0; bit -= width {
\t\tfor i := 0; i < width; i++ {
\t\t\tz.Square(z)
\t\t}
\t\tif d := digit(bit); d != 0 {
\t\t\tz.Mul(z, &powers[d])
\t\t}
\t}
\treturn z
}

// Sqrt sets z to a square root of x, and returns z. If there is none, it leaves z as it is and returns nil. The timing
// shows only which of the two happened.
func (z *Element) Sqrt(x *Element) *Element {
\tvar root Element
\tif fieldSqrt(&root.limbs, &x.limbs) == 0 {
\t\treturn nil
\t}
\treturn z.Set(&root)
}

// Legendre returns 0 if z is 0, 1 if it is any other square, and else -1. It costs as much as Sqrt.
func (z *Element) Legendre() int {
\tvar root limbs
\treturn 2*int(fieldSqrt(&root, &z.limbs)) - 1 - int(fieldIsZero(&z.limbs))
}

// Select sets z to x0 if c is 0 and else to x1, and returns z. The timing does not depend on c.
func (z *Element) Select(c int, x0, x1 *Element) *Element {
\tkernelSelect(&z.limbs, bitOf(c), &x0.limbs, &x1.limbs)
\treturn z
}

// Swap exchanges z and x unless c is 0. The timing does not depend on c.
func (z *Element) Swap(c int, x *Element) {
\tif z != x {
\t\tkernelCswap(bitOf(c), &z.limbs, &x.limbs)
\t}
}

func bitOf(c int) uint8 { return uint8(uint64(c|-c) >> 63) }

// Equal reports whether z and x are the same element.
func (z *Element) Equal(x *Element) bool { return z.NotEqual(x) == 0 }

// IsOne reports whether z is 1.
func (z *Element) IsOne() bool { return z.NotEqual(&one) == 0 }

// IsOdd reports whether z is odd, as a number below p.
func (z *Element) IsOdd() bool { return fieldIsOdd(&z.limbs) != 0 }

// LexicographicallyLargest reports whether z is greater than -z, as numbers below p.
func (z *Element) LexicographicallyLargest() bool {
\tvar twice Element
\treturn twice.Double(z).IsOdd()
}`;
}
