/** Random word programs, with signatures, that reach every corner of the code generator. */

import type { Frame } from "../../ir/kernel.js";
import type { Argument, Interval, Operand, Program, Statement, WordType } from "../../ir/program.js";
import type { Random } from "../../optimizer/random.js";

export interface Example {
  readonly arguments: readonly Argument[];
  readonly program: Program;
}

const TYPES: WordType[] = ["u64", "u64", "u64", "u64", "u128", "u128", "u1", "u8", "u32", "u51", "i1", "i64", "i128"];
const CONSTANTS = [
  0n,
  0n,
  1n,
  2n,
  3n,
  9n,
  19n,
  38n,
  255n,
  121666n,
  2n ** 31n,
  2n ** 32n - 1n,
  2n ** 32n,
  2n ** 51n - 1n,
].concat([2n ** 63n, 2n ** 64n - 1n, 2n ** 64n - 19n, 0xffffffff00000001n]);

export const FRAMES: Frame[] = [
  { convention: "sysv", framePointer: false, redZone: true },
  { convention: "sysv", framePointer: true, redZone: false },
  { convention: "sysv", framePointer: true, redZone: true },
  { convention: "win64", framePointer: false, redZone: false },
  { convention: "win64", framePointer: true, redZone: false },
];

function randomArgument(random: Random, passed: Argument["passed"], index: number): Argument {
  const elementBytes = index === 0 ? 8 : random.pick([8, 8, 8, 8, 4, 2, 1, 1] as const);
  const length = passed === "scalar" ? 1 : 1 + random.below(elementBytes === 1 ? 20 : 8);
  const bits =
    passed !== "out" && passed !== "inout" && random.chance(0.3)
      ? 1 + random.below(8 * elementBytes)
      : 8 * elementBytes;
  const bounds = Array.from({ length }, (): Interval => [0n, 2n ** BigInt(bits) - 1n]);
  return { name: `x${index}`, passed, elementBytes, public: false, bounds };
}

export function randomExample(random: Random, statements: number): Example {
  const kinds = Array.from({ length: 1 + random.below(9) }, () =>
    random.pick(["in", "in", "in", "scalar", "out", "inout"] as const),
  );
  const signature = (["out", ...kinds, "in"] as const).map((passed, i) => randomArgument(random, passed, i));
  const inputs = signature.flatMap(({ passed, bounds }) => (passed === "out" ? [] : bounds)).map((_, i) => i);
  const body: Statement[] = [];
  let variables = inputs.length;
  const carries: Operand[] = [0n];

  const operand = (): Operand => {
    if (random.chance(0.15)) return random.pick(CONSTANTS);
    return random.chance(0.5) ? random.below(variables) : variables - 1 - random.below(Math.min(6, variables));
  };
  const carry = () =>
    random.chance(0.1)
      ? operand()
      : random.chance(0.25)
        ? 0n
        : carries[carries.length - 1 - random.below(Math.min(2, carries.length))];
  const assign = (statement: object) => body.push({ ...statement, dst: [variables++] } as unknown as Statement);
  const word = (of = operand()): Operand => {
    assign({ op: "copy", type: "u64", args: [of] });
    return variables - 1;
  };
  const half = (): Operand => {
    assign({ op: "copy", type: "u32", args: [operand()] });
    return variables - 1;
  };
  const rotation = (bits: number, of: Operand) =>
    assign({ op: "funnel", type: `u${bits}`, bits, count: random.below(bits), args: [of, of] });
  const split = (op: string, args: Operand[]) => {
    body.push({
      op,
      bits: random.chance(0.85) ? 64 : 51,
      args,
      dst: [variables++, variables++],
    } as unknown as Statement);
    if (op !== "mulwide") carries.push(variables - 1);
  };
  const byteSum = () => {
    const [first, step] = [random.below(inputs.length), random.pick([8, -8])];
    let total: Operand = 0n;
    for (let i = 0; i < 8 && first + i < inputs.length; i++) {
      assign({ op: "shl", type: "u64", count: (step < 0 ? 56 : 0) + i * step, args: [first + i] });
      assign({ op: "add", type: "u64", args: [total, variables - 1] });
      total = variables - 1;
    }
  };
  const productSum = () => {
    let total = operand();
    for (let i = random.below(5); i >= 0; i--) {
      assign({ op: "mul", type: "u128", args: [word(), word()] });
      assign({ op: "add", type: "u128", args: [total, variables - 1] });
      total = variables - 1;
    }
  };
  const halving = () => {
    body.push({ op: "addcarry", bits: 1, args: [0n, word(), 0n], dst: [variables++, variables++] });
    carries.push(variables - 2);
  };
  const makers = [
    () => split("addcarry", [carry(), word(), word()]),
    () => split("addcarry", [carry(), word(), operand()]),
    () => split("subborrow", [carry(), word(), word()]),
    () => split(random.pick(["addcarry", "subborrow"]), [carry(), 0n, 0n]),
    () => split("mulwide", [word(), random.chance(0.3) ? random.pick(CONSTANTS) : word()]),
    () => assign({ op: random.pick(["add", "sub", "mul"]), type: random.pick(TYPES), args: [operand(), operand()] }),
    () => assign({ op: random.pick(["and", "or", "xor"]), type: random.pick(TYPES), args: [operand(), operand()] }),
    () =>
      assign({
        op: random.pick(["shl", "shr"]),
        type: random.pick(TYPES),
        count: random.pick([1, 2, 3, 13, 51, 64, 70]),
        args: [operand()],
      }),
    () => assign({ op: "funnel", type: "u64", bits: 64, count: random.below(64), args: [word(), word()] }),
    () => assign({ op: "select", type: random.pick(TYPES), args: [carry(), operand(), operand()] }),
    () => rotation(64, word()),
    () => rotation(32, half()),
    () => assign({ op: random.pick(["add", "sub", "xor", "and"]), type: "u32", args: [half(), half()] }),
    byteSum,
    halving,
    productSum,
  ];
  // Two carry chains side by side, each of which ends in a select.
  const twoChains = () => {
    const ends: Operand[] = [0n, 0n];
    for (let i = 2 + random.below(8); i > 0; i--) {
      const side = random.below(2);
      split("addcarry", [random.chance(0.2) ? 0n : ends[side], word(), word()]);
      ends[side] = variables - 1;
    }
    for (const end of ends) assign({ op: "select", type: "u64", args: [end, operand(), operand()] });
  };
  for (let i = 0; i < statements; i++) random.pick([...makers, twoChains])();

  // Most results would be dead, so gather them into one.
  const read = new Set(body.flatMap(({ args }): readonly Operand[] => args));
  const unread = body.map(({ dst }) => dst[0]).filter((variable) => !read.has(variable) && random.chance(0.8));
  for (const variable of unread) assign({ op: "xor", type: "u64", args: [variables - 1, variable] });
  const gathered = word(variables - 1);

  const outputs = signature.flatMap(({ passed, bounds, elementBytes }) => {
    if (passed !== "out" && passed !== "inout") return [];
    const [sliced, reversed] = [elementBytes === 1 && random.chance(0.7) ? word() : undefined, random.chance(0.5)];
    return bounds.map((_, i) => {
      const count = sliced === undefined ? 0 : 8 * (reversed ? 7 - (i % 8) : i % 8);
      assign({
        op: "shr",
        type: `u${8 * elementBytes}`,
        count,
        args: [sliced ?? (random.chance(0.2) ? operand() : random.below(variables))],
      });
      return variables - 1;
    });
  });
  return { arguments: signature, program: { inputs, body, outputs: [gathered, ...outputs.slice(1)] } };
}
