// Package side is the work of one side of the race. Each field of each library gets a copy, with its own import.
package side

import (
	"math/big"
	"math/rand"

	field "FIELD"
)

// Count is the number of operations in a run. Their operands fit in the first cache.
const Count = 128

var (
	x, y, z, squares [Count]field.Element
	encoded          [Count][field.Bytes]byte
	words            [Count]uint64
	exponent         big.Int
	tally            int
)

// Reset gives both sides the same random operands.
func Reset() {
	random := rand.New(rand.NewSource(1))
	for i := range x {
		for _, e := range []*field.Element{&x[i], &y[i], &z[i]} {
			e.SetBigInt(new(big.Int).Rand(random, field.Modulus()))
		}
		squares[i].Square(&x[i])
		encoded[i], words[i] = y[i].Bytes(), random.Uint64()
	}
	exponent.Rand(random, field.Modulus())
	tally = 0
}

// Results has all that the operations write.
func Results() (all []byte) {
	for i := range z {
		all = append(append(all, z[i].Marshal()...), encoded[i][:]...)
	}
	return append(all, byte(tally))
}

type point struct{ x, y, z field.Element }

// add is the addition of Bernstein and Lange in Jacobian coordinates: 11 products and 5 squares.
func (p *point) add(qx, qy, qz *field.Element) {
	var pzz, qzz, u1, u2, s1, s2, h, i, j, r, v field.Element
	pzz.Square(&p.z)
	qzz.Square(qz)
	u1.Mul(&p.x, &qzz)
	u2.Mul(qx, &pzz)
	s1.Mul(&p.y, qz).Mul(&s1, &qzz)
	s2.Mul(qy, &p.z).Mul(&s2, &pzz)
	h.Sub(&u2, &u1)
	i.Double(&h).Square(&i)
	j.Mul(&h, &i)
	r.Sub(&s2, &s1).Double(&r)
	v.Mul(&u1, &i)
	p.x.Square(&r).Sub(&p.x, &j).Sub(&p.x, &v).Sub(&p.x, &v)
	s1.Mul(&s1, &j).Double(&s1)
	p.y.Sub(&v, &p.x).Mul(&p.y, &r).Sub(&p.y, &s1)
	p.z.Add(&p.z, qz).Square(&p.z).Sub(&p.z, &pzz).Sub(&p.z, &qzz).Mul(&p.z, &h)
}

// Operations each run Count times. Those on which a peer may branch update z, so that no predictor learns their data.
var Operations = []struct {
	Name string
	Run  func()
}{
	{"Mul, chained", func() {
		for i := range x {
			z[0].Mul(&z[0], &x[i])
		}
	}},
	{"Mul, arrays", func() {
		for i := range x {
			z[i].Mul(&x[i], &y[i])
		}
	}},
	{"Square, chained", func() {
		for range x {
			z[0].Square(&z[0])
		}
	}},
	{"Square, arrays", func() {
		for i := range x {
			z[i].Square(&x[i])
		}
	}},
	{"point addition", func() {
		sum := point{z[0], z[1], z[2]}
		for i := range x {
			sum.add(&x[i], &y[i], &squares[i])
		}
		z[0], z[1], z[2] = sum.x, sum.y, sum.z
	}},
	{"Add", func() {
		for i := range x {
			z[i].Add(&z[i], &x[i])
		}
	}},
	{"Sub", func() {
		for i := range x {
			z[i].Sub(&z[i], &x[i])
		}
	}},
	{"Double", func() {
		for i := range x {
			z[i].Double(&z[i])
		}
	}},
	{"Neg", func() {
		for i := range x {
			z[i].Neg(&x[i])
		}
	}},
	{"Select", func() {
		for i := range x {
			z[i].Select(int(words[i]&1), &x[i], &y[i])
		}
	}},
	{"Equal", func() {
		for i := range x {
			if x[i].Equal(&y[i]) {
				tally++
			}
		}
	}},
	{"IsZero", func() {
		for i := range x {
			if x[i].IsZero() {
				tally++
			}
		}
	}},
	{"SetUint64", func() {
		for i := range x {
			z[i].SetUint64(words[i])
		}
	}},
	{"SetBytes", func() {
		for i := range x {
			z[i].SetBytes(encoded[i][:])
		}
	}},
	{"Bytes", func() {
		for i := range x {
			encoded[i] = x[i].Bytes()
		}
	}},
	{"Inverse", func() {
		for i := range x {
			z[i].Inverse(&x[i])
		}
	}},
	{"BatchInvert", func() { copy(z[:], field.BatchInvert(x[:])) }},
	{"Exp", func() {
		for i := range x {
			z[i].Exp(x[i], &exponent)
		}
	}},
	{"Sqrt", func() {
		for i := range x {
			// Either root is right.
			z[i].Sqrt(&squares[i]).Square(&z[i])
		}
	}},
	{"Legendre", func() {
		for i := range x {
			tally += x[i].Legendre()
		}
	}},
}
