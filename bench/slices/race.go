// Our vectors beside gnark-crypto's, in turns. Its arguments and its output are those of race.rs.
package main

import (
	"fmt"
	"log"
	"os"
	"sort"
	"strconv"
	"strings"
	"time"

	ours "OURS"
	peer "PEER"
)

const (
	rounds = 15
	sample = 300 * time.Microsecond
)

// peerTransform is set where gnark-crypto has one.
var peerTransform func(v peer.Vector) func()

var chained uint64 = 3

func nanoseconds(run func(), times int) float64 {
	start := time.Now()
	for i := 0; i < times; i++ {
		run()
	}
	return float64(time.Since(start)) / float64(times)
}

// cycle times a chain of multiplications, of three cycles each.
func cycle() float64 {
	const length = 20000
	return nanoseconds(func() {
		x := chained
		for i := 0; i < length; i++ {
			x *= x
		}
		chained = x
	}, 1) / (3 * length)
}

// sides gives the two ways to do a task, and whether their first results agree.
func sides(task string, count int) ([2]func(), func() bool) {
	var o [3]ours.Vector
	var p [3]peer.Vector
	for k := range o {
		o[k], p[k] = make(ours.Vector, count), make(peer.Vector, count)
		x, three := ours.NewElement(uint64(1<<30+k)), ours.NewElement(3)
		for i := range o[k] {
			o[k][i] = *x.Add(x.Square(&x), &three)
			p[k][i].SetBytes(x.Marshal())
		}
	}
	runs := map[string][2]func(){
		"add":       {func() { o[0].Add(o[1], o[2]) }, func() { p[0].Add(p[1], p[2]) }},
		"sub":       {func() { o[0].Sub(o[1], o[2]) }, func() { p[0].Sub(p[1], p[2]) }},
		"mul":       {func() { o[0].Mul(o[1], o[2]) }, func() { p[0].Mul(p[1], p[2]) }},
		"scale":     {func() { o[0].ScalarMul(o[1], &o[2][0]) }, func() { p[0].ScalarMul(p[1], &p[2][0]) }},
		"dot":       {func() { o[0][0] = o[1].InnerProduct(o[2]) }, func() { p[0][0] = p[1].InnerProduct(p[2]) }},
		"batch_inv": {func() { o[0] = ours.BatchInvert(o[1]) }, func() { p[0] = peer.BatchInvert(p[1]) }},
	}
	if task == "ntt" && peerTransform != nil {
		runs[task] = [2]func(){func() { _ = o[0].NTT() }, peerTransform(p[0])}
	}
	return runs[task], func() bool { return string(o[0][0].Marshal()) == string(p[0][0].Marshal()) }
}

func race(field, task string, count int) {
	runs, agree := sides(task, count)
	if runs[0] == nil {
		return
	}
	runs[0]()
	runs[1]()
	if !agree() {
		log.Fatalf("the sides disagree on %s of %d in %s", task, count, field)
	}
	times := 1 + int(float64(sample)/nanoseconds(runs[0], 2))
	var cycles [2][]float64
	for round := 0; round < rounds && (round < 5 || count < 1<<16); round++ {
		for side, run := range runs {
			cycles[side] = append(cycles[side], nanoseconds(run, times)/cycle()/float64(count))
		}
	}
	for side, name := range []string{"ours-in-Go", "gnark-crypto"} {
		sort.Float64s(cycles[side])
		fmt.Println(field, task, count, name, cycles[side][len(cycles[side])/2])
	}
}

func main() {
	for _, argument := range os.Args[1:] {
		parts := strings.Split(argument, ",")
		count, err := strconv.Atoi(parts[2])
		if err != nil {
			log.Fatal(err)
		}
		race(parts[0], parts[1], count)
	}
}
