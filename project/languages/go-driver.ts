/** A Go program that makes the calls of the self-test's protocol into a package, which it imports as `field`. */

import { PACKAGE_IMPORT } from "../../toolchain/go.js";
import { type Calls, COUNT, callees, SECRET } from "../self-test/protocol.js";

/**
 * `bodies` has the statements that make each call, from `in []argument`; they may set `returned`. `helpers` follows the
 * program, and may use math/big.
 */
export function goDriver(trial: Calls, bodies: ReadonlyMap<string, string>, helpers = ""): string {
  const functions = callees(trial).map(
    (call) => `\tfunc(in []argument) (returned uint64) {\n\t\t${bodies.get(call.function)}\n\t\treturn\n\t},`,
  );
  return `package main

import (
\t"encoding/binary"
\t"math/big"
\t"os"

\tfield "${PACKAGE_IMPORT}"
)

// An argument is a scalar, or an array with one element to a word. Arrays that share memory are one slice.
type argument struct {
\tscalar uint64
\twords  []uint64
}

var _ big.Int

var functions = []func([]argument) uint64{
${functions.join("\n")}
}

var questions []byte

func next() uint64 {
\tword := binary.LittleEndian.Uint64(questions)
\tquestions = questions[8:]
\treturn word
}

func oneCall() (answer []byte) {
\tfunction, in := next(), make([]argument, next())
\towners := make([]uint64, len(in))
\tfor i := range in {
\t\towners[i] = uint64(i)
\t\tif width := next(); width == ${COUNT} || width == ${SECRET} {
\t\t\tin[i].scalar = next()
\t\t\tcontinue
\t\t}
\t\tin[i].words = make([]uint64, next())
\t\tif owners[i] = next(); owners[i] == uint64(i) {
\t\t\tnext()
\t\t\tfor j := range in[i].words {
\t\t\t\tin[i].words[j] = next()
\t\t\t}
\t\t}
\t}
\tfor i, owner := range owners {
\t\tin[i].words = in[owner].words[:len(in[i].words)]
\t}
\tanswer = binary.LittleEndian.AppendUint64(answer, functions[function](in))
\tfor _, given := range in {
\t\tfor _, word := range given.words {
\t\t\tanswer = binary.LittleEndian.AppendUint64(answer, word)
\t\t}
\t}
\treturn answer
}

func must[T any](value T, err error) T {
\tif err != nil {
\t\tpanic(err)
\t}
\treturn value
}

func main() {
\tquestions = must(os.ReadFile(os.Args[1]))
\tanswers := must(os.Create(os.Args[2]))
\tfor left := next(); left > 0; left-- {
\t\tmust(answers.Write(oneCall()))
\t}
\tmust(os.Stdout.WriteString(field.Implementation()))
}

${helpers}
`;
}
