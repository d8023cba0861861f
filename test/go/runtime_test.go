// A package under Go's runtime. The spills of its formula Framed fit a NOSPLIT frame, and those of Spilling do not.
package user

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/big"
	"runtime"
	"runtime/pprof"
	"runtime/trace"
	"sync/atomic"
	"testing"

	"user/field"
)

const framedCount, spillingCount = 8, 30

// work keeps all its elements on the stack, so that they move with it.
func work(seed uint64) [field.Bytes]byte {
	var x, y field.Element
	var many [spillingCount]field.Element
	x.SetUint64(seed).Inverse(&x)
	y.Square(&x).Add(&y, &x).MulAdd(&y, &y, &x, &x)
	for i := range many {
		many[i] = *y.Mul(&y, &x)
	}
	field.Spilling(&many, &many)
	few := (*[framedCount]field.Element)(many[:])
	field.Framed(few, few)
	return x.Sub(&many[0], &many[spillingCount-1]).Bytes()
}

func times(a, b *big.Int) *big.Int { return new(big.Int).Mod(new(big.Int).Mul(a, b), field.Modulus()) }

// spread is what both formulas do: each value is halved, and then gains a quarter of the sum of the quarters.
func spread(values []*big.Int) {
	half, sum := new(big.Int).ModInverse(big.NewInt(2), field.Modulus()), new(big.Int)
	for i := range values {
		values[i] = times(values[i], half)
		sum.Add(sum, times(values[i], half))
	}
	for _, value := range values {
		value.Add(value, times(times(sum, half), half))
	}
}

func expected(seed uint64) (b [field.Bytes]byte) {
	x := new(big.Int).ModInverse(new(big.Int).SetUint64(seed), field.Modulus())
	y := new(big.Int).Add(times(x, x), x)
	y.Add(times(y, y), times(x, x))
	many := make([]*big.Int, spillingCount)
	for i := range many {
		y = times(y, x)
		many[i] = y
	}
	spread(many)
	spread(many[:framedCount])
	y.Sub(many[0], many[spillingCount-1]).Mod(y, field.Modulus()).FillBytes(b[:])
	return b
}

// busy runs work on more goroutines than there are threads, while the collector stops them again and again.
func busy(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var running atomic.Int32
	for seed := uint64(2); seed < 10; seed++ {
		running.Add(1)
		go func(seed uint64) {
			defer running.Add(-1)
			want := expected(seed)
			for i := 0; i < 10000; i++ {
				if work(seed) != want {
					t.Errorf("a wrong result for %d", seed)
					return
				}
			}
		}(seed)
	}
	for running.Load() > 0 {
		runtime.GC()
	}
}

func TestPreemption(t *testing.T) { busy(t) }

//go:noinline
func below(depth int, leaf func()) int {
	if depth == 0 {
		leaf()
		return 0
	}
	return below(depth-1, leaf) + 1
}

// Each depth leaves another distance to the end of a stack that is new, or has just shrunk.
func TestStackGrowthAndShrinking(t *testing.T) {
	x := field.NewElement(3)
	want, square := expected(5), field.NewElement(9)
	one := field.One()
	var few, fewOut [framedCount]field.Element
	var many, manyOut [spillingCount]field.Element
	few[0].SetUint64(16)
	many[0].SetUint64(16)
	leaves := []func() bool{
		func() bool { return new(field.Element).Mul(&x, &x).Equal(&square) },
		func() bool { field.Framed(&fewOut, &few); return fewOut[framedCount-1] == one },
		func() bool { field.Spilling(&manyOut, &many); return manyOut[spillingCount-1] == one },
		func() bool { return work(5) == want },
	}
	for depth := 0; depth < 600; depth++ {
		for i, leaf := range leaves {
			done := make(chan bool)
			go func() {
				right := true
				try := func() { right = leaf() && right }
				below(depth, try)
				if depth%100 == 0 {
					below(20000, try)
					runtime.GC()
					below(depth, try)
				}
				done <- right
			}()
			if !<-done {
				t.Fatalf("leaf %d is wrong at depth %d", i, depth)
			}
		}
	}
}

func profileOfBusy(t *testing.T) []byte {
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		t.Fatal(err)
	}
	if err := trace.Start(io.Discard); err != nil {
		t.Fatal(err)
	}
	busy(t)
	trace.Stop()
	pprof.StopCPUProfile()
	reader, err := gzip.NewReader(&profile)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, _ := io.ReadAll(reader)
	return unpacked
}

// The profiler's signal must have come within each kind of frame.
func TestProfilerAndTracer(t *testing.T) {
	var profiles []byte
	for _, kernel := range []string{"mul", "framed", "spilling"} {
		name := "field_" + kernel + "_" + field.Implementation() + "_"
		for tries := 0; !bytes.Contains(profiles, []byte(name)); tries++ {
			if tries == 50 {
				t.Fatalf("no sample is in %s", name)
			}
			profiles = append(profiles, profileOfBusy(t)...)
		}
	}
}

// A tracer follows frame pointers from the panic, and a kernel may be using that register.
func TestNilPanicsWhileTracing(t *testing.T) {
	if err := trace.Start(io.Discard); err != nil {
		t.Fatal(err)
	}
	defer trace.Stop()
	defer func() {
		runtime.Gosched()
		if _, is := recover().(runtime.Error); !is {
			t.Error("no run-time error")
		}
	}()
	field.Framed(nil, new([framedCount]field.Element))
}

func TestNoAllocation(t *testing.T) {
	exponent, encoded := big.NewInt(65537), make([]byte, 3*field.Bytes)
	v := make(field.Vector, 300)
	allocations := testing.AllocsPerRun(10, func() {
		var x, y field.Element
		work(7)
		v.Mul(v, v)
		x = v.InnerProduct(v)
		x.SetInt64(-5).Exp(x, exponent).Div(&x, y.SetBytes(encoded)).Neg(&x).Double(&x).Select(x.Legendre(), &x, &y)
		if y.Sqrt(&x) == nil || y.SetBytesCanonical(encoded[:field.Bytes]) != nil || y.IsOdd() {
			t.Error("zero is an even square")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
