/** Asks the checker for the routines of a library in coq/Libraries.v, and for their glue. */

import { z } from "zod";
import { canonical, integerSchema } from "../ir/json.js";
import type { InstructionSet, MachineOperand } from "../ir/kernel.js";
import {
  type Block,
  type Expression,
  type Formal,
  type Glue,
  type GlueLine,
  type Library,
  type LibraryChoice,
  OPERATORS,
  type Routine,
} from "../ir/procedure.js";
import { askAll, type Request } from "./checker.js";

const name = z.string();
const bytes = z.literal([1, 2, 4, 8]);

const formalSchema: z.ZodType<Formal> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["public", "secret"]), name, bytes }),
  z.object({ kind: z.enum(["reads", "writes", "updates"]), name, bytes, count: z.int(), per: name.optional() }),
]);

const expression: z.ZodType<Expression> = z.lazy(() =>
  z.discriminatedUnion("op", [
    z.object({ op: z.literal("constant"), value: integerSchema }),
    z.object({ op: z.literal("get"), variable: name }),
    z.object({ op: z.literal("fetch"), ...address, bytes }),
    z.object({ op: z.enum(OPERATORS), a: expression, b: expression }),
    z.object({ op: z.literal("byte-swap"), a: expression }),
    z.object({ op: z.literal("same-start"), output: name, input: name }),
  ]),
);

const address = { array: name, offset: expression };

const block: z.ZodType<Block> = z.lazy(() =>
  z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.enum(["set", "reveal"]), variable: name, value: expression }),
      z.object({ kind: z.literal("put"), ...address, bytes, value: expression }),
      z.object({ kind: z.literal("call"), callee: name, actuals: z.array(z.union([expression, z.object(address)])) }),
      z.object({ kind: z.literal("if"), condition: expression, yes: block, no: block }),
      z.object({ kind: z.literal("while"), condition: expression, body: block }),
      z.object({ kind: z.literal("trap") }),
    ]),
  ),
);

const routineSchema: z.ZodType<Routine> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("kernel"), name, formals: z.array(formalSchema) }),
  z.object({
    kind: z.literal("procedure"),
    name,
    formals: z.array(formalSchema),
    mayShare: z.boolean(),
    erases: z.enum(["nothing", "stack", "stack-and-registers"]),
    variables: z.array(name),
    locals: z.array(z.object({ name, bytes, count: z.int() })),
    tables: z.array(z.object({ name, bytes, contents: z.array(integerSchema) })),
    aligned: z.boolean(),
    body: block,
    returned: expression.optional(),
  }),
]);

const librarySchema: z.ZodType<Library> = z
  .object({ exported: z.array(name), routines: z.array(routineSchema) })
  .transform(({ exported, routines }) => ({ exported, routines: new Map(routines.map((own) => [own.name, own])) }));

const [register, vectorSize] = [z.int(), z.literal([16, 32])];

const operandSchema: z.ZodType<MachineOperand> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("register"), register, size: bytes }),
  z.object({ kind: z.literal("vector"), register, size: vectorSize }),
  z.object({ kind: z.literal("immediate"), value: integerSchema }),
  z.object({
    kind: z.literal("memory"),
    base: register.optional(),
    index: register.optional(),
    scale: bytes.optional(),
    displacement: z.int(),
    size: z.union([bytes, vectorSize]),
  }),
  z.object({ kind: z.literal("constant"), index: z.int() }),
  z.object({ kind: z.literal("head"), instruction: z.int() }),
]);

const lineSchema: z.ZodType<GlueLine> = z.union([
  z.object({ mnemonic: name, operands: z.array(operandSchema), callee: name.optional(), table: name.optional() }),
  z.object({ label: z.int() }),
]);

export const glueSchema: z.ZodType<Glue> = z
  .object({
    procedures: z.array(z.object({ name, lines: z.array(lineSchema), stackBytes: z.int(), erasedBytes: z.int() })),
  })
  .transform(({ procedures }) => new Map(procedures.map((own) => [own.name, own])));

/** A build prints a header again after each search. So many answers are kept for that, the latest last. */
const MOST_KEPT = 64;

/** Asks only what it has not asked before, in one run of the checker. */
function remembering<T>(schema: z.ZodType<T>): (requests: readonly Request[]) => Promise<T[]> {
  const known = new Map<string, Promise<T>>();
  return (requests) => {
    const keys = requests.map(canonical);
    const open = [...new Set(keys)].filter((key) => !known.has(key));
    const replies =
      open.length > 0
        ? askAll(
            open.map((key) => requests[keys.indexOf(key)]),
            schema,
          )
        : undefined;
    for (const [i, key] of open.entries())
      known.set(
        key,
        (replies as Promise<T[]>).then((all) => all[i]),
      );
    const answers = keys.map((key) => known.get(key) as Promise<T>);
    for (const key of [...known.keys()].slice(0, -MOST_KEPT)) known.delete(key);
    return Promise.all(answers);
  };
}

const [askLibraries, askGlue] = [remembering(librarySchema), remembering(glueSchema)];

export function describeLibraries(libraries: readonly LibraryChoice[]): Promise<Library[]> {
  return askLibraries(libraries.map((library) => ({ request: "library", library })));
}

export interface GlueRequest {
  readonly library: LibraryChoice;
  readonly instructionSet: InstructionSet;
  /** The most stack that each kernel takes below its return address. */
  readonly kernels: readonly { readonly name: string; readonly stackBytes: number }[];
}

export const stackBytesOf = ({ kernels }: GlueRequest): Record<string, number> =>
  Object.fromEntries(kernels.map((kernel) => [kernel.name, kernel.stackBytes]));

export function compileGlue(requests: readonly GlueRequest[]): Promise<Glue[]> {
  return askGlue(
    requests.map((own) => ({
      request: "glue",
      library: own.library,
      instructionSet: own.instructionSet,
      stackBytes: stackBytesOf(own),
    })),
  );
}
