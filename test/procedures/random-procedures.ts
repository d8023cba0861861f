/** Seeded procedures that keep within their arrays and end, and that mix element sizes, offsets and secrets freely. */

import {
  type Address,
  type Command,
  type ElementBytes,
  type Expression,
  type Formal,
  type KernelRoutine,
  type Library,
  OPERATORS,
  type Operator,
  type Procedure,
  type Routine,
} from "../../ir/procedure.js";
import type { Random } from "../../optimizer/random.js";

const SIZES = [1, 2, 4, 8] as const;
const EDGES = [
  0n,
  1n,
  2n,
  8n,
  31n,
  32n,
  63n,
  64n,
  0x80n,
  0xffffn,
  2n ** 31n,
  2n ** 32n - 1n,
  2n ** 63n,
  2n ** 64n - 1n,
];

export const randomWord = (random: Random): bigint => (random.chance(0.6) ? random.pick(EDGES) : random.word());

export const constant = (value: number | bigint): Expression => ({ op: "constant", value: BigInt(value) });
export const get = (variable: string): Expression => ({ op: "get", variable });
export const binary = (op: Operator, a: Expression, b: Expression): Expression => ({ op, a, b });

/** With one word in each array. */
export const sumRoutine: KernelRoutine = {
  kind: "kernel",
  name: "sum",
  formals: ["out", "a", "b"].map((name) => ({ kind: name === "out" ? "writes" : "reads", name, bytes: 8, count: 1 })),
};

/** Some of these mean something else to C, or are no identifiers. */
const VARIABLES = ["i", "new", "x'"];

class Writer {
  /** The bytes of each array whose size is fixed. */
  private readonly room: Readonly<Record<string, number>>;
  private loops = 0;

  constructor(
    private readonly random: Random,
    private readonly bytes: number,
    secretBytes: number,
    private readonly callees: readonly Routine[],
  ) {
    this.room = { out: bytes, in: bytes, local: bytes, table: bytes, secret: secretBytes };
  }

  /** Within the array, and as often on an element as not. */
  private address(arrays: readonly string[], bytes: number): Address {
    const { random } = this;
    const array = random.pick(arrays.filter((name) => this.room[name] >= bytes));
    const [spare, unit] = [this.room[array] - bytes, random.pick([1, 2, 8, 8])];
    const places = Math.floor(spare / unit) + 1;
    if (random.chance(0.5)) return { array, offset: constant(unit * random.below(places)) };
    const index = binary("and", this.expression(1, false), constant(places - 1));
    return { array, offset: binary("mul", index, constant(unit)) };
  }

  expression(depth: number, secret: boolean): Expression {
    const { random } = this;
    if (depth > 0 && random.chance(0.75)) {
      const operand = () => this.expression(depth - 1, secret && random.chance(0.8));
      return random.chance(0.1)
        ? { op: "byte-swap", a: operand() }
        : binary(random.pick(OPERATORS), operand(), operand());
    }
    if (secret) {
      const bytes = random.pick(SIZES);
      return { op: "fetch", bytes, ...this.address(Object.keys(this.room), bytes) };
    }
    if (random.chance(0.1)) return { op: "same-start", output: "out", input: "in" };
    return random.chance(0.4) ? constant(randomWord(random)) : get(random.pick([...VARIABLES, "count", "length"]));
  }

  private call({ name, formals }: Routine): Command {
    const skipped = binary("shr", get("length"), constant(1));
    const actuals = formals.map((formal) => {
      if (formal.name === "message") return { array: "message", offset: skipped };
      if (formal.name === "length") return binary("sub", get("length"), skipped);
      if (!("count" in formal)) return this.expression(1, formal.kind === "secret");
      const arrays = formal.kind === "reads" ? Object.keys(this.room) : ["out", "local"];
      return this.address(arrays, formal.bytes * formal.count);
    });
    return { kind: "call", callee: name, actuals };
  }

  private commands(depth: number): Command[] {
    const { random } = this;
    const [kind, variable] = [random.below(depth > 0 ? 10 : 8), random.pick(VARIABLES)];
    if (kind === 0) return [{ kind: "set", variable, value: this.expression(2, false) }];
    if (kind === 1) return [{ kind: "reveal", variable, value: this.expression(1, true) }];
    if (kind < 4) return [this.call(random.pick(this.callees))];
    if (kind < 8) {
      const bytes = random.pick(SIZES);
      const address = this.address(["out", "out", "local", "secret"], bytes);
      return [{ kind: "put", ...address, bytes, value: this.expression(3, random.chance(0.8)) }];
    }
    if (kind === 8 || this.loops++ > 0) {
      const [yes, no] = [0, 1].map(() => this.block(random.below(3), depth - 1));
      return [{ kind: "if", condition: this.expression(2, false), yes, no }];
    }
    const byte: Expression = { op: "fetch", array: "message", offset: get("at"), bytes: 1 };
    const body: Command[] = [
      { kind: "put", ...this.address(["out"], 1), bytes: 1, value: binary("xor", byte, this.expression(1, true)) },
      ...this.block(1, depth - 1),
      { kind: "set", variable: "at", value: binary("add", get("at"), constant(1)) },
    ];
    return [{ kind: "while", condition: binary("below", get("at"), get("length")), body }];
  }

  block(length: number, depth: number): Command[] {
    return Array.from({ length }, () => this.commands(depth)).flat();
  }

  /** The local array starts as the input, and goes into the output at the end. */
  body(length: number): Command[] {
    const eachWord = (array: string, value: (fetch: (from: string) => Expression) => Expression) =>
      Array.from({ length: this.bytes / 8 }, (_, i): Command => {
        const offset = constant(8 * i);
        return {
          kind: "put",
          array,
          offset,
          bytes: 8,
          value: value((from) => ({ op: "fetch", array: from, offset, bytes: 8 })),
        };
      });
    return [
      ...eachWord("local", (fetch) => fetch("in")),
      ...this.block(length, 2),
      ...eachWord("out", (fetch) => binary("add", fetch("out"), fetch("local"))),
    ];
  }
}

function randomProcedure(
  random: Random,
  name: string,
  bytes: number,
  callees: readonly Routine[],
  isExported: boolean,
): Procedure {
  const sized = (own: string, size: ElementBytes = random.pick(SIZES)) => ({
    name: own,
    bytes: size,
    count: bytes / size,
  });
  const [out, table] = [sized("out"), sized("table")];
  const secret: Formal = { kind: "secret", name: "secret", bytes: random.pick(SIZES) };
  const formals: Formal[] = [
    { kind: "updates", ...out },
    { kind: "reads", ...sized("in", random.chance(0.5) ? out.bytes : undefined) },
    { kind: "reads", name: "message", bytes: 1, count: 1, per: "length" },
    { kind: "public", name: "length", bytes: 8 },
    ...Array.from({ length: random.below(3) }, (_, i): Formal => ({ kind: "public", name: `unused${i}`, bytes: 8 })),
    { kind: "public", name: "count", bytes: random.pick(SIZES) },
    secret,
  ];
  const writer = new Writer(random, bytes, secret.bytes, callees);
  const contents = Array.from({ length: table.count }, () => BigInt.asUintN(8 * table.bytes, random.word()));
  return {
    kind: "procedure",
    name,
    formals,
    mayShare: true,
    erases: isExported ? "stack-and-registers" : random.pick(["nothing", "nothing", "stack"]),
    variables: [...VARIABLES, "at"],
    locals: [sized("local")],
    tables: [{ name: table.name, bytes: table.bytes, contents }],
    aligned: random.chance(0.3),
    body: writer.body(isExported ? 8 : 4),
    returned:
      isExported && random.chance(0.5) ? binary("and", writer.expression(2, true), constant(0x7fff)) : undefined,
  };
}

/** The exported procedures call two layers of others, which have smaller arrays, and `sumRoutine`. */
export function randomLibrary(random: Random, exportCount: number): Library {
  const routines: Routine[] = [sumRoutine];
  const layer = (stem: string, count: number, bytes: number) => {
    const callees = [sumRoutine, ...routines];
    const names = Array.from({ length: count }, (_, i) => `${stem}${i}`);
    routines.push(...names.map((name) => randomProcedure(random, name, bytes, callees, stem === "f")));
    return names;
  };
  layer("inner", 2, 8);
  layer("middle", 2, 16);
  const exported = layer("f", exportCount, 32);
  return { exported, routines: new Map(routines.map((routine) => [routine.name, routine])) };
}
