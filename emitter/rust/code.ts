/**
 * The module `code`: a field's kernels and procedures in one word size, each as one safe function. Short kernels are
 * portable Rust everywhere, so that they inline. The rest is in `backend`, or on x86-64 in `assembly`.
 */

import type { FieldContract } from "../../fields/contracts.js";
import { hasLazyForm, sizesOf, wordBitsOf } from "../../fields/representation.js";
import { type Procedure, routineIn } from "../../ir/procedure.js";
import type { Program } from "../../ir/program.js";
import type { LibraryKernel } from "../kernels.js";
import { type FieldCode, isInner } from "../language.js";
import type { Root } from "../portable/procedures.js";
import { type Assembly, assemblyOf, assemblyText } from "./assembly.js";
import { cpuModule, kernelCall, procedureCall } from "./calls.js";
import { arkworksFactors } from "./constants.js";
import { rustKernels, rustProcedures } from "./portable/index.js";
import { comment, type Files, fixed, paragraphs } from "./text.js";

const ELEMENTWISE = ["add_slice", "sub_slice", "mul_slice", "scale_slice"];

/** The procedures that `Element` calls. */
export const ROOTS: readonly Root[] = [
  ...["is_odd", "square_times", "inv", "inv_by_power", "batch_inv", "sqrt"],
  ...["from_canonical_bytes", "from_canonical_bytes_be", "reduce_bytes", "reduce_bytes_be"],
  ...[...ELEMENTWISE, "dot", "root_of_unity"],
]
  .map((routine): Root => ({ routine, name: routine }))
  .concat(
    ["batch_inv", ...ELEMENTWISE, "ntt", "inverse_ntt"].map((routine) => ({
      routine,
      name: `${routine}_in_place`,
      inPlace: { output: "out", input: "a" },
    })),
  );

/** These take a few instructions a limb, which is less than a call, as long as the limbs fit the registers. */
const SHORT_OPERATION = /^((add|sub|neg|double)(_lazy)?|select|cswap|is_zero|equal|nonzero|relax)$/;
const MOST_INLINED_LIMBS = 9;

/** The kernels that constants are made with. */
const CONSTANT = ["reduce_wide", "neg"];

/** The systems whose object format and calling convention the assembly has. */
const HAS_ASSEMBLY = `#[cfg_attr(
    all(
        target_arch = "x86_64",
        target_pointer_width = "64",
        any(
            windows,
            target_vendor = "apple",
            target_os = "linux",
            target_os = "android",
            target_os = "freebsd",
            target_os = "netbsd",
            target_os = "openbsd",
        ),
        not(any(miri, fieldsmith_force = "portable")),
    ),
    path = "assembly/mod.rs"
)]`;

const ASSEMBLY_FORMATS = ["elf", "macho", "coff"] as const;

/** The file of the assembly that is certified, in the module's folder. */
export const CERTIFIED_PATH = "assembly/elf.s";

/** What a kernel is called in `code`. The name of one that a manifest lists is the user's, and may be anything. */
export function kernelName({ kernels, library }: FieldCode, kernel: LibraryKernel): string {
  const position = kernels.indexOf(kernel) - library.kernels.length;
  return position < 0 ? kernel.name : `listed${position}`;
}

function isInlined({ field, kernels, contracts }: FieldCode, kernel: LibraryKernel): boolean {
  const contract = contracts[kernels.indexOf(kernel)];
  if (kernel.assembly.length === 0) return true;
  if (contract.kind !== "field") return false;
  const isShort = SHORT_OPERATION.test((contract as FieldContract).op);
  return field.limbs === 1 || (isShort && field.limbs <= MOST_INLINED_LIMBS);
}

const rootsOf = ({ library }: Pick<FieldCode, "library">): readonly Root[] => (library.routines ? ROOTS : []);

const calledInAssembly = (code: FieldCode): LibraryKernel[] =>
  code.kernels.filter((kernel, i) => !isInlined(code, kernel) && !isInner(code.contracts[i]));

export const crateAssembly = (name: string, code: FieldCode): Assembly =>
  assemblyOf(name, code, calledInAssembly(code), [...new Set(rootsOf(code).map(({ routine }) => routine))]);

export function portable(code: FieldCode, kernels: readonly LibraryKernel[], isConst = false): string {
  const own = kernels.map((kernel) => ({
    name: kernelName(code, kernel),
    arguments: kernel.arguments,
    program: kernel.portable as Program,
  }));
  return own.length === 0 ? "" : rustKernels({ word: wordBitsOf(code.field), kernels: own, isConst });
}

/** What `Element` needs to know of the representation. */
function representation({ field, library }: FieldCode): string[] {
  const { sharedKernels = {} } = library;
  const lazy = ["add_lazy", "neg_lazy", "sub_lazy"].flatMap((name) =>
    name in sharedKernels ? `pub(crate) use self::${sharedKernels[name]} as ${name};` : [],
  );
  return [
    "pub(crate) mod constant;",
    ...lazy,
    `pub(crate) type Limb = u${wordBitsOf(field)};
pub(crate) type Limbs = [Limb; LIMBS];

pub(crate) const LIMBS: usize = ${sizesOf(field).limbs};
pub(crate) const HAS_FULL_LIMBS: bool = ${!hasLazyForm(field)};

/// Whether an element's limbs are always those of a number below p.
pub(crate) const IS_REDUCED: bool = ${field.strategy === "montgomery"};`,
    hasLazyForm(field) ? "" : "#[inline(always)]\npub(crate) fn carry(a: &Limbs) -> Limbs {\n    *a\n}",
  ];
}

function mainModule(code: FieldCode, hasAssembly: boolean, arkworksScale: bigint): string {
  const contracts = code.kernels.flatMap((kernel) => ["", kernel.name, ...kernel.text.map((line) => `  ${line}`)]);
  return paragraphs(
    comment(["The contract of each kernel:", ...contracts]),
    `//! The arithmetic on ${wordBitsOf(code.field)}-bit limbs.`,
    "#![allow(dead_code, unused_imports, clippy::too_many_arguments)]",
    `${hasAssembly ? `${HAS_ASSEMBLY}\n` : ""}mod backend;\nmod inlined;`,
    "pub(crate) use backend::*;\npub(crate) use inlined::*;",
    ...(code.library.routines ? [...representation(code), arkworksFactors(code.field, arkworksScale)] : []),
  );
}

function portableBackend(code: FieldCode): string {
  return paragraphs(
    "//! The longer functions, in portable Rust.",
    ...(code.compiled ? ["mod procedures;", "pub(crate) use procedures::*;"] : []),
    `pub(crate) fn implementation() -> &'static str {\n    "portable"\n}`,
    portable(
      code,
      code.kernels.filter((kernel) => !isInlined(code, kernel) && kernel.portable !== undefined),
    ),
  );
}

function portableProcedures({ compiled, library }: FieldCode): string {
  const kernel = (routine: string) => `code::${library.sharedKernels?.[routine] ?? routine}`;
  const text = compiled ? rustProcedures({ library: compiled.portable, roots: ROOTS, kernel }) : "";
  return paragraphs("//! The functions with loops, in portable Rust.", text, "use crate::code;");
}

function assemblyBackend(code: FieldCode, { choices }: Assembly): string {
  const { compiled } = code;
  const kernels = calledInAssembly(code).map((kernel) =>
    kernelCall(kernelName(code, kernel), kernel, choices.get(kernel.name) ?? []),
  );
  const procedures = rootsOf(code).flatMap((root) =>
    compiled
      ? procedureCall(root, routineIn(compiled.portable, root.routine) as Procedure, choices.get(root.routine) ?? [])
      : [],
  );
  return paragraphs(fixed("assembly"), ...kernels, ...procedures);
}

export interface CodeRequest {
  readonly code: FieldCode;
  /** Absent for 32-bit limbs. */
  readonly assembly?: () => Assembly;
  /** What arkworks' words are an element times. */
  readonly arkworksScale: bigint;
}

/** By their paths in the module's folder. Which there are depends only on `library` and on whether there is assembly. */
export function codeFiles({ code, assembly, arkworksScale }: CodeRequest): Files {
  const chosen = (test: (kernel: LibraryKernel) => boolean) => code.kernels.filter(test);
  const formats =
    assembly && ASSEMBLY_FORMATS.map((each) => [`assembly/${each}.s`, () => assemblyText(assembly(), each)]);
  return {
    "mod.rs": () => mainModule(code, assembly !== undefined, arkworksScale),
    "inlined.rs": () =>
      paragraphs(
        "//! The kernels that are portable Rust on every target.",
        portable(
          code,
          chosen((kernel) => isInlined(code, kernel)),
        ),
      ),
    "backend/mod.rs": () => portableBackend(code),
    ...(code.library.routines && {
      "backend/procedures.rs": () => portableProcedures(code),
      "constant.rs": () =>
        paragraphs(
          "//! The kernels that make constants, as `const fn`.",
          portable(
            code,
            chosen(({ name }) => CONSTANT.includes(name)),
            true,
          ),
        ),
    }),
    ...(assembly && {
      "assembly/mod.rs": () => assemblyBackend(code, assembly()),
      "assembly/cpu.rs": () => cpuModule(code.kernels),
      ...Object.fromEntries(formats ?? []),
    }),
  };
}
