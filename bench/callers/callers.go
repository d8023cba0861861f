// The loops of callers.c for peers in Go. Its generics would call through a dictionary, so this is a template: for
// each peer and operation, bench/peers/go.ts replaces PREFIX, ELEMENT, SQUARING, and the four functions in capitals.

package main

import "C"

import (
	"reflect"
	"unsafe"
)

type PREFIXoperands struct {
	left, right [count]uint8
	x, y        [count]ELEMENT
}

//go:noinline
func PREFIXproduct(z, x, y *ELEMENT) {
	if SQUARING {
		SQUARE(z, x)
	} else {
		MUL(z, x, y)
	}
}

//export PREFIXchain
func PREFIXchain(output, input unsafe.Pointer, passes uintptr) {
	in := (*PREFIXoperands)(input)
	x := in.x[0]
	for range passes * count {
		if SQUARING {
			SQUARE(&x, &x)
		} else {
			MUL(&x, &x, &in.y[0])
		}
	}
	*(*ELEMENT)(output) = x
}

//export PREFIXarrays
func PREFIXarrays(output, input unsafe.Pointer, passes uintptr) {
	out, in := (*[count]ELEMENT)(output), (*PREFIXoperands)(input)
	for range passes {
		for i := range count {
			if SQUARING {
				SQUARE(&out[i], &in.x[i])
			} else {
				MUL(&out[i], &in.x[i], &in.y[i])
			}
		}
	}
}

//export PREFIXgather
func PREFIXgather(output, input unsafe.Pointer, passes uintptr) {
	out, in := (*[count]ELEMENT)(output), (*PREFIXoperands)(input)
	for range passes {
		for i := range count {
			if SQUARING {
				SQUARE(&out[i], &in.x[in.left[i]%count])
			} else {
				MUL(&out[i], &in.x[in.left[i]%count], &in.y[in.right[i]%count])
			}
		}
	}
}

//export PREFIXpoint
func PREFIXpoint(output, input unsafe.Pointer, passes uintptr) {
	in := (*PREFIXoperands)(input)
	p := [4]ELEMENT(in.x[:4])
	var a, b, c, d, e, f, g, h ELEMENT
	for range passes {
		if SQUARING {
			for range count / 4 {
				ADD(&a, &p[0], &p[1])
				SUB(&b, &p[0], &p[1])
				ADD(&c, &p[2], &p[3])
				SUB(&d, &p[2], &p[3])
				SQUARE(&p[0], &a)
				SQUARE(&p[2], &b)
				SQUARE(&p[1], &c)
				SQUARE(&p[3], &d)
			}
		} else {
			for i := 0; i <= count-8; i += 8 {
				SUB(&e, &p[1], &p[0])
				ADD(&h, &p[1], &p[0])
				MUL(&a, &e, &in.y[i])
				MUL(&b, &h, &in.y[i+1])
				MUL(&c, &p[3], &in.y[i+2])
				MUL(&d, &p[2], &in.y[i+3])
				SUB(&e, &b, &a)
				ADD(&h, &b, &a)
				SUB(&f, &d, &c)
				ADD(&g, &d, &c)
				MUL(&p[0], &e, &f)
				MUL(&p[1], &g, &h)
				MUL(&p[2], &f, &g)
				MUL(&p[3], &e, &h)
			}
		}
	}
	*(*[4]ELEMENT)(output) = p
}

//export PREFIXheader
func PREFIXheader(output, input unsafe.Pointer, passes uintptr) {
	in := (*PREFIXoperands)(input)
	a, b := in.x[0], in.x[1]
	for range passes {
		for i := 0; i <= count-2; i += 2 {
			if SQUARING {
				SQUARE(&a, &a)
				SQUARE(&b, &b)
			} else {
				MUL(&a, &a, &in.y[i])
				MUL(&b, &b, &in.y[i+1])
			}
		}
	}
	*(*[2]ELEMENT)(output) = [2]ELEMENT{a, b}
}

//export PREFIXtraced
func PREFIXtraced(output, input unsafe.Pointer, _ uintptr) {
	in := (*PREFIXoperands)(input)
	PREFIXproduct(&(*[2]ELEMENT)(output)[1], &in.x[0], &in.y[0])
	*(*uintptr)(output) = reflect.ValueOf(PREFIXproduct).Pointer()
}
