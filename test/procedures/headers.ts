/** A header for procedures that no library in Coq has, and calls of them with the reference's answers. */

import { glueTargets } from "../../emitter/assembly/targets.js";
import { exported } from "../../emitter/c/library/api.js";
import { fieldHeader } from "../../emitter/c/library/print.js";
import { wordType } from "../../emitter/c/procedures/scope.js";
import type { LibraryKernel } from "../../emitter/kernels.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { type Formal, type Library, type Procedure, routineIn } from "../../ir/procedure.js";
import type { Argument, Program } from "../../ir/program.js";
import type { Random } from "../../optimizer/random.js";
import { fromLittleEndian, littleEndian } from "../../primitives/shared/self-test.js";
import { headerFrame } from "../../project/recipe.js";
import type { Trial } from "../../project/self-test/driver.js";
import { type Call, isBlock } from "../../project/self-test/protocol.js";
import { glueSchema, stackBytesOf } from "../../toolchain/library.js";
import { addend, sumKernel } from "../assembly/kernels.js";
import { probeAll } from "../checker/probe.js";
import { randomWord, sumRoutine } from "./random-procedures.js";
import { bytesOf, type Passed, runRoutine } from "./reference.js";

/** The scan of the small cores expects a function of such a name to clear its stack. */
export const PREFIX = "fieldsmith_t";

export const sumProgram: Program = {
  inputs: [0, 1],
  body: [
    { op: "add", dst: [2], type: "u64", args: [0, 1] },
    { op: "add", dst: [3], type: "u64", args: [2, addend] },
  ],
  outputs: [3],
};

function sumOnBytes(args: readonly Passed[]): void {
  const [out, a, b] = args as Buffer[];
  out.set(littleEndian(a.readBigUInt64LE() + b.readBigUInt64LE() + addend, 8));
}

export const sumArguments = sumRoutine.formals.map(
  ({ name }, i): Argument => ({
    name,
    passed: i ? "in" : "out",
    elementBytes: 8,
    public: false,
    bounds: [[0n, 2n ** 64n - 1n]],
  }),
);

function sumIn(sets: readonly InstructionSet[]): LibraryKernel {
  const assembly = sets.map((instructionSet) => ({ ...sumKernel(headerFrame(), 200), instructionSet }));
  return { name: "sum", arguments: sumArguments, text: [], portable: sumProgram, assembly };
}

function signatureOf({ name, formals, returned }: Procedure): string {
  const parameter = (formal: Formal) =>
    `${formal.kind === "reads" ? "const " : ""}${wordType(formal.bytes)} ${"count" in formal ? "*" : ""}${formal.name}`;
  return `${returned ? "int" : "void"} field_${name}(${formals.map(parameter).join(", ")})`;
}

const exportsOf = (library: Library) => library.exported.map((name) => routineIn(library, name) as Procedure);

/** Its kernel has code for those instruction sets. */
export async function headerOf(library: Library, sets: readonly InstructionSet[] = ["adx", "baseline"]) {
  const kernels = [sumIn(sets)];
  const targets = glueTargets(PREFIX, { name: "none" }, kernels, []).filter((target) => target.kernels.length > 0);
  const routines = [...library.routines.values()];
  const glue = await probeAll(
    targets.map((own) => ({
      request: "glue",
      routines,
      instructionSet: own.instructionSet,
      stackBytes: stackBytesOf(own),
    })),
    glueSchema,
  );
  const builds = targets.map((target, i) => ({ ...target, described: library, glue: glue[i] }));
  const functions = exportsOf(library).map((procedure) => exported(signatureOf(procedure), "A test."));
  const api = { kind: "default", rules: [], types: "", kernels: [], functions } as const;
  return fieldHeader({
    name: PREFIX,
    title: [],
    api,
    kernels,
    assemblyFiles: [],
    library: { portable: library, builds },
  });
}

/** In every third call the input is the output, if their elements are alike. */
function callOf(library: Library, { name, formals }: Procedure, random: Random, round: number): Call {
  const length = [0, 1, 5, 9][round % 4];
  const args = formals.map((formal, i): Call["arguments"][number] => {
    const word = () => BigInt.asUintN(8 * formal.bytes, randomWord(random));
    // A number is not marked as a secret. Arguments that go on the stack are the caller's to clear.
    if (!("count" in formal)) return formal.name === "length" ? length : Number(BigInt.asUintN(53, word()));
    const over = i === 1 && round % 3 === 0 && formal.bytes === formals[0].bytes ? 0 : undefined;
    return {
      elementBytes: formal.bytes,
      elements: Array.from({ length: formal.per ? length : formal.count }, word),
      over,
    };
  });
  const own = args.map((given) => (isBlock(given) ? bytesOf(given.elementBytes, given.elements) : BigInt(given)));
  const passed = args.map((given, i) => own[(isBlock(given) ? given.over : i) ?? i]);
  const expected = runRoutine(library, sumOnBytes, name, passed);
  const isLeft = (elements: readonly bigint[], i: number) =>
    !isBlock(args[i]) ||
    fromLittleEndian(bytesOf(formals[i].bytes, elements)) === fromLittleEndian(passed[i] as Buffer);
  return {
    function: `${PREFIX}_${name}`,
    arguments: args,
    isRight: ({ returned, after }) => returned === expected && after.every(isLeft),
  };
}

export function trialOf(library: Library, text: string, random: Random, rounds: number): Trial {
  const calls = exportsOf(library).flatMap((procedure) =>
    Array.from({ length: rounds }, (_, round) => callOf(library, procedure, random, round)),
  );
  return { file: "procedures.h", text, reporter: `${PREFIX}_implementation`, calls };
}
