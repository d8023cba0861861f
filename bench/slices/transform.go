package main

import (
	peer "PEER"
	"PEER/fft"
)

// Ours gives the values in natural order, so gnark-crypto's are put in that order too.
func init() {
	peerTransform = func(v peer.Vector) func() {
		domain := fft.NewDomain(uint64(len(v)))
		return func() {
			domain.FFT(v, fft.DIF, fft.WithNbTasks(1))
			fft.BitReverse(v)
		}
	}
}
