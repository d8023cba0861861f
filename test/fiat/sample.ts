/** A small function in Fiat's JSON that uses every operation of the format. */

export function node(operation: string, datatype: string, args: unknown[], name: string[] = []) {
  return { datatype, name, operation, arguments: args };
}

const cast = (datatype: string, operand: unknown, name: string[] = []) =>
  node("static_cast", datatype, [operand], name);

function split(operation: string, size: number, args: unknown[], name: string[]) {
  return { ...node(operation, "(auto)", args, name), parameters: { size } };
}

const WORD_MAX = "0xffffffffffffffff";

export function sample() {
  return {
    operation: "sample",
    arguments: [
      { datatype: "u1", name: "arg1", lbound: "0x0", ubound: "0x1" },
      { datatype: "u64[2]", name: "arg2", lbound: ["0x0", "0x0"], ubound: [WORD_MAX, "0x7ffffffffffff"] },
    ],
    returns: [
      { datatype: "u64[5]", name: "out1", lbound: null, ubound: null },
      { datatype: "u8", name: "out2", lbound: "0x0", ubound: "0xff" },
    ],
    body: [
      split("mulx", 64, [cast("u64", "arg2[0]"), "0x13"], ["x1", "x2"]),
      split("addcarryx", 64, [cast("u1", "arg1"), "x1", cast("u64", node("~", "u64", ["x2"]))], ["x3", "_"]),
      split("subborrowx", 51, ["0x0", "arg2[1]", "0x7ffffffffffed"], ["x4", "x5"]),
      node("cmovznz", "u64", [cast("u1", node("!", "u1", ["x5"])), "arg2[1]", "x4"], ["x6"]),
      cast("u128", node("+", "u128", [node("*", "u128", ["arg2[0]", "arg2[1]"]), "x6"]), ["x7"]),
      cast("u64", node("&", "u64", [cast("i1", node("-", "i1", ["0x0", "arg1"])), WORD_MAX]), ["x8"]),
      cast("u64", "x3", ["out1[0]"]),
      cast("u64", node(">>", "u64", ["x7", "51"]), ["out1[1]"]),
      cast("u64", node("|", "u64", ["x8", node("<<", "u64", ["x6", "20"])]), ["out1[2]"]),
      node("=", "(auto)", ["0x2a"], ["out1[3]"]),
      cast("u64", "x7", ["out1[4]"]),
      node("=", "(auto)", ["x1"], ["out2"]),
    ] as unknown[],
  };
}

/** What `sample` computes, in plain arithmetic. */
export function sampleOutputs([bit, a, b]: readonly bigint[]): bigint[] {
  const word = (x: bigint) => BigInt.asUintN(64, x);
  const reduced = b < 0x7ffffffffffedn ? b : b - 0x7ffffffffffedn;
  const wide = a * b + reduced;
  const first = word(bit + 19n * a + ~((19n * a) >> 64n));
  return [first, word(wide >> 51n), word(-bit | (reduced << 20n)), 42n, word(wide), (19n * a) % 256n];
}
