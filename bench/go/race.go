// The race of two copies of side.go. It prints each operation's nanoseconds on both sides, and the ratio, as JSON.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"math"
	"os"
	"sort"
	"time"

	ours "OURS"
	peer "PEER"
)

const (
	rounds = 41
	sample = 500 * time.Microsecond
)

func nanoseconds(run func(), runs int) float64 {
	start := time.Now()
	for i := 0; i < runs; i++ {
		run()
	}
	return float64(time.Since(start)) / float64(runs*ours.Count)
}

func median(values []float64) float64 {
	sort.Float64s(values)
	return values[len(values)/2]
}

func main() {
	var rows []map[string]any
	for i, operation := range ours.Operations {
		sides := [2]func(){operation.Run, peer.Operations[i].Run}
		ours.Reset()
		peer.Reset()
		runs := 1 + int(float64(sample)/ours.Count/math.Min(nanoseconds(sides[0], 3), nanoseconds(sides[1], 3)))
		var times [2][]float64
		var ratios []float64
		for round := 0; round < rounds; round++ {
			for _, side := range []int{round % 2, 1 - round%2} {
				times[side] = append(times[side], nanoseconds(sides[side], runs))
			}
			ratios = append(ratios, times[1][round]/times[0][round])
		}
		if !bytes.Equal(ours.Results(), peer.Results()) {
			log.Fatalf("error: the two sides disagree on %s", operation.Name)
		}
		rows = append(rows, map[string]any{
			"name": operation.Name, "ours": median(times[0]), "peer": median(times[1]), "ratio": median(ratios),
		})
	}
	if err := json.NewEncoder(os.Stdout).Encode(rows); err != nil {
		log.Fatal(err)
	}
}
