/** `Vector`, with the names of gnark-crypto, and the choice between the procedures for words and those for vectors. */

import { VECTOR_SETS } from "../../ir/features.js";
import { type Procedure, routineIn } from "../../ir/procedure.js";
import { stackBytes } from "../assembly/stack.js";
import { routinesOf } from "../kernels.js";
import type { FieldCode } from "../language.js";
import { exportedName, kernelFor, procedureName } from "./names.js";
import { furtherProcedures } from "./portable/index.js";

export const ON_SLICES = [
  "add_slice",
  "sub_slice",
  "mul_slice",
  "scale_slice",
  "dot",
  "batch_inv",
  "ntt",
  "inverse_ntt",
];

/** Defines `bestAddSlice` and so on. */
export function sliceChoices(code: FieldCode, hasAssembly: boolean): string[] {
  const { compiled } = code;
  if (compiled === undefined) return [];
  const kernelStack = (routine: string): number | undefined => {
    const own = code.kernels.find((kernel) => routinesOf(kernel).includes(routine));
    if (own === undefined || own.assembly.length === 0) return undefined;
    return Math.max(...[...own.assembly, ...(own.special ?? []).map(({ kernel }) => kernel)].map(stackBytes));
  };
  const libraries = (hasAssembly ? VECTOR_SETS : []).flatMap((set) => {
    const library = compiled.builds.find(({ instructionSet }) => instructionSet === set)?.described;
    const roots = ON_SLICES.map((routine) => ({ routine, name: `${set}${exportedName(routine)}` }));
    return library ? { set, library, roots, kernel: kernelFor(code), kernelStack } : [];
  });
  const choices = ON_SLICES.map((routine, i) => {
    const { formals, returned } = routineIn(compiled.portable, routine) as Procedure;
    const parameters = formals.map(
      (formal) => `${formal.name} ${"count" in formal ? (formal.per ? "[]limb" : "*limbs") : "uint64"}`,
    );
    const call = (callee: string) =>
      `${returned ? "return " : ""}${callee}(${formals.map((formal) => formal.name).join(", ")})`;
    const vectors = libraries.map(
      ({ set, roots }) =>
        `\tif vectors >= with${set.toUpperCase()} {\n\t\t${call(roots[i].name)}\n${returned ? "" : "\t\treturn\n"}\t}\n`,
    );
    const head = `func best${exportedName(routine)}(${parameters.join(", ")})${returned ? " uint64" : ""}`;
    return `${head} {\n${vectors.join("")}\t${call(procedureName(routine))}\n}`;
  });
  return [...choices, ...libraries.flatMap(({ set, ...source }) => furtherProcedures(set, source))];
}

const pointwise = (name: string, sign: string): string => `// ${name} sets each v[i] to a[i] ${sign} b[i].
func (v Vector) ${name}(a, b Vector) {
\tv.fits(a)
\tbest${name}Slice(flat(v), flat(a), flat(b), v.fits(b))
}`;

const transform = (name: string, routine: string): string => `func (v Vector) ${name}() error {
\treturn sizeError(best${exportedName(routine)}(flat(v), flat(v), uint64(len(v))))
}`;

export const SLICES_TEXT = `import (
\t"errors"
\t"unsafe"
)

// A Vector is a slice of elements. Its methods do not allocate, and use AVX-512 or AVX2 where the CPU has it. The receiver
// may be one of the operands. They panic if the lengths differ, or if the receiver overlaps an operand in any other way.
type Vector []Element

${pointwise("Add", "+")}

${pointwise("Sub", "-")}

${pointwise("Mul", "*")}

// ScalarMul sets each v[i] to a[i] * k.
func (v Vector) ScalarMul(a Vector, k *Element) {
\tfactor := *k
\tbestScaleSlice(flat(v), flat(a), &factor.limbs, v.fits(a))
}

// InnerProduct returns the sum of all v[i] * b[i].
func (v Vector) InnerProduct(b Vector) (z Element) {
\tbestDot(&z.limbs, flat(v), flat(b), v.sameLength(b))
\treturn z
}

// BatchInvert returns a new slice with the inverse of each element, and 0 for each 0. It takes three products an
// element, and at most one inversion for every 64.
func BatchInvert(a []Element) []Element {
\tinverses := make([]Element, len(a))
\tbestBatchInv(flat(inverses), flat(a), uint64(len(a)))
\treturn inverses
}

// ErrSize is the error for a size for which the field has no root of unity.
var ErrSize = errors.New("the size is not a power of 2 that divides p - 1")

// RootOfUnity returns the root of unity of that order that NTT uses, or ErrSize.
func RootOfUnity(size uint64) (z Element, err error) {
\terr = sizeError(fieldRootOfUnity(&z.limbs, size))
\treturn z, err
}

// NTT replaces a polynomial's coefficients with its values at the powers of RootOfUnity(len(v)). Both are in natural
// order. With ErrSize, nothing is changed.
${transform("NTT", "ntt")}

// InverseNTT undoes NTT.
${transform("InverseNTT", "inverse_ntt")}

func sizeError(answer uint64) error {
\tif answer == 0 {
\t\treturn ErrSize
\t}
\treturn nil
}

func flat(a []Element) []limb {
\tif len(a) == 0 {
\t\treturn nil
\t}
\treturn unsafe.Slice(&a[0].limbs[0], len(a)*len(a[0].limbs))
}

func (v Vector) sameLength(a Vector) uint64 {
\tif len(v) != len(a) {
\t\tpanic("the lengths of the vectors differ")
\t}
\treturn uint64(len(v))
}

// fits gives the length, if v may take what is computed from a.
func (v Vector) fits(a Vector) uint64 {
\tcount := v.sameLength(a)
\tif count > 0 && &v[0] != &a[0] {
\t\tahead, size := uintptr(unsafe.Pointer(&v[0]))-uintptr(unsafe.Pointer(&a[0])), uintptr(count)*unsafe.Sizeof(v[0])
\t\tif ahead < size || -ahead < size {
\t\t\tpanic("the vectors overlap in part")
\t\t}
\t}
\treturn count
}`;
