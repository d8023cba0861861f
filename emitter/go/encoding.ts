/** The conversions of `Element` to and from bytes, big integers and text. They are the same on every target. */

import type { Representation } from "../../fields/representation.js";

export function encodingText({ modulus }: Representation): string {
  return `import (
\t"bytes"
\t"crypto/rand"
\t"encoding/binary"
\t"errors"
\t"math/big"
\t"strconv"
)

var modulus, _ = new(big.Int).SetString("${modulus.toString(16)}", 16)

var errNotCanonical = errors.New("not the " + strconv.Itoa(Bytes) + " big-endian bytes of a number below the modulus")

// Modulus returns p, as a new integer.
func Modulus() *big.Int { return new(big.Int).Set(modulus) }

// Bytes returns z as a big-endian number below p.
func (z *Element) Bytes() (b [Bytes]byte) {
\tkernelToBytesBe(&b, &z.limbs)
\treturn
}

// SetBytes sets z to a big-endian number of any length, modulo p, and returns z.
func (z *Element) SetBytes(b []byte) *Element {
\tif len(b) == Bytes {
\t\tkernelFromBytesBe(&z.limbs, (*[Bytes]byte)(b))
\t} else {
\t\tfieldReduceBytesBe(&z.limbs, b, uint64(len(b)))
\t}
\treturn z
}

// SetBytesCanonical sets z to the element whose Bytes are b. If there is none, it leaves z as it is and returns an
// error. The timing shows only which of the two happened.
func (z *Element) SetBytesCanonical(b []byte) error {
\tif len(b) != Bytes || fieldIsCanonicalBe((*[Bytes]byte)(b)) == 0 {
\t\treturn errNotCanonical
\t}
\tkernelFromBytesBe(&z.limbs, (*[Bytes]byte)(b))
\treturn nil
}

// Marshal returns Bytes as a new slice.
func (z *Element) Marshal() []byte {
\tb := z.Bytes()
\treturn b[:]
}

// Unmarshal does what SetBytes does.
func (z *Element) Unmarshal(b []byte) { z.SetBytes(b) }

// SetRandom sets z to an element from crypto/rand, within 2^-128 of uniform, and returns z.
func (z *Element) SetRandom() (*Element, error) {
\tvar b [Bytes + 16]byte
\tif _, err := rand.Read(b[:]); err != nil {
\t\treturn nil, err
\t}
\treturn z.SetBytes(b[:]), nil
}

// MustSetRandom is like SetRandom, but panics on an error.
func (z *Element) MustSetRandom() *Element {
\tif _, err := z.SetRandom(); err != nil {
\t\tpanic(err)
\t}
\treturn z
}

// Cmp returns -1, 0 or 1 as z is less than, equal to or greater than x, as numbers below p. The timing depends on both.
func (z *Element) Cmp(x *Element) int {
\ta, b := z.Bytes(), x.Bytes()
\treturn bytes.Compare(a[:], b[:])
}

// Uint64 returns the low 64 bits of z, as a number below p.
func (z *Element) Uint64() uint64 {
\tvar padded [8 + Bytes]byte
\tkernelToBytesBe((*[Bytes]byte)(padded[8:]), &z.limbs)
\treturn binary.BigEndian.Uint64(padded[Bytes:])
}

// IsUint64 reports whether z is below 2^64, as a number below p.
func (z *Element) IsUint64() bool {
\tb := z.Bytes()
\tvar high byte
\tfor i := 0; i < Bytes-8; i++ {
\t\thigh |= b[i]
\t}
\treturn high == 0
}

// BigInt sets v to z, as a number below p, and returns v. The timing depends on z.
func (z *Element) BigInt(v *big.Int) *big.Int {
\tb := z.Bytes()
\treturn v.SetBytes(b[:])
}

// SetBigInt sets z to v modulo p, and returns z. The timing depends on v.
func (z *Element) SetBigInt(v *big.Int) *Element {
\tif v.BitLen() <= 8*Bytes {
\t\tvar b [Bytes]byte
\t\tz.SetBytes(v.FillBytes(b[:]))
\t} else {
\t\tz.SetBytes(v.Bytes())
\t}
\tif v.Sign() < 0 {
\t\tz.Neg(z)
\t}
\treturn z
}

// SetString sets z to an integer in Go's syntax, such as "-1" or "0xff", modulo p, and returns z. On an error it
// leaves z as it is. The timing depends on the text.
func (z *Element) SetString(text string) (*Element, error) {
\tv, ok := new(big.Int).SetString(text, 0)
\tif !ok {
\t\treturn nil, errors.New(strconv.Quote(text) + " is not an integer")
\t}
\treturn z.SetBigInt(v), nil
}

// Text returns z as a number below p, in a base from 2 to 62. The timing depends on z.
func (z *Element) Text(base int) string { return z.BigInt(new(big.Int)).Text(base) }

// String returns z as a decimal number below p. The timing depends on z.
func (z Element) String() string { return z.Text(10) }

// MarshalJSON returns String as a JSON string.
func (z Element) MarshalJSON() ([]byte, error) { return []byte(strconv.Quote(z.String())), nil }

// UnmarshalJSON reads a JSON number or string as SetString does. It leaves z as it is for null.
func (z *Element) UnmarshalJSON(data []byte) error {
\ttext := string(data)
\tif text == "null" {
\t\treturn nil
\t}
\tif unquoted, err := strconv.Unquote(text); err == nil {
\t\ttext = unquoted
\t}
\t_, err := z.SetString(text)
\treturn err
}`;
}
