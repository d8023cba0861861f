/** The instructions that the code generator uses, each described once. */

/** How the operands are encoded. */
export enum Layout {
  /** `op r, r/m` or `op r/m, imm`. The code is the operation's number among the eight classic ones. */
  Arithmetic,
  Move,
  /** `op r, r/m`. */
  Load,
  /** `op r/m, r`, and for the double shifts a count. */
  Reversed,
  /** `op r/m`, with a digit in place of the register. */
  Unary,
  /** `op r/m, count`, likewise. */
  Counted,
  /** `imul r, r/m, imm`. */
  Scale,
  /** The register is part of the opcode. */
  Compact,
  Bare,
  /** VEX: `op r, r, r/m`. */
  VexMultiply,
  /** VEX: `op r, r/m, r`. */
  VexShift,
  /** VEX: `op r, r/m, count`. */
  VexCounted,
  /** A jump back to the head of a loop. */
  Jump,
  /** On vectors: `op v, [v,] v/m`. */
  Lanes,
  /** `op v, v, count`, with a digit in place of the register. */
  LaneShift,
  /** `op v/m, v`. */
  LaneStore,
}

/** What an instruction does with its first operand. */
export enum Effect {
  Reads = 1,
  Writes = 2,
  Updates = 3,
}

export const CARRY = 1;
export const OVERFLOW = 2;
const BOTH = CARRY | OVERFLOW;

export interface Opcode {
  readonly mnemonic: string;
  readonly layout: Layout;
  /** Up to three bytes, the first one highest. For VEX: the map, then the opcode. */
  readonly code: number;
  readonly digit: number;
  /** A mandatory prefix, or VEX's number for it. */
  readonly prefix: number;
  readonly effect: Effect;
  /** The zero flag counts as the carry flag here. */
  readonly readsFlags: number;
  readonly writesFlags: number;
  /** The size of the source in bytes, where it is not that of the instruction. */
  readonly sourceSize: number;
  /** The rest is for vectors. The size of each operand, or 0 where it is the instruction's. */
  readonly sizes: readonly number[];
  /** Whether an immediate byte follows the operands. */
  readonly takesByte: boolean;
  /** VEX's W. */
  readonly wide: boolean;
  /** Whether the last two sources may change places. */
  readonly commutes: boolean;
  /** Whether it has only an EVEX form. Others take that for 64 bytes, and for the registers from 16 on. */
  readonly evex: boolean;
  /** EVEX's W, which tells 64-bit lanes. */
  readonly evexWide: boolean;
  /** Whether it writes under the mask whose number is the instruction's immediate. */
  readonly masked: boolean;
}

export const OPCODES: Opcode[] = [];

function define(mnemonic: string, layout: Layout, code: number, details: Partial<Opcode> = {}): number {
  const scalar = { digit: 0, prefix: 0, effect: Effect.Updates, readsFlags: 0, writesFlags: 0, sourceSize: 0 };
  const vector = {
    sizes: [],
    takesByte: false,
    wide: false,
    commutes: false,
    evex: false,
    evexWide: false,
    masked: false,
  };
  return OPCODES.push({ mnemonic, layout, code, ...scalar, ...vector, ...details }) - 1;
}

function vector(mnemonic: string, code: number, details: Partial<Opcode> = {}): number {
  return define(mnemonic, Layout.Lanes, code, { prefix: 1, effect: Effect.Writes, ...details });
}

export const isVectorOpcode = (opcode: number): boolean => OPCODES[opcode].layout >= Layout.Lanes;

const clobbers = { writesFlags: BOTH };
const writes = { effect: Effect.Writes };
const compares = { effect: Effect.Reads, writesFlags: BOTH };

export const ADD = define("add", Layout.Arithmetic, 0, clobbers);
export const OR = define("or", Layout.Arithmetic, 1, clobbers);
export const ADC = define("adc", Layout.Arithmetic, 2, { ...clobbers, readsFlags: CARRY });
export const SBB = define("sbb", Layout.Arithmetic, 3, { ...clobbers, readsFlags: CARRY });
export const AND = define("and", Layout.Arithmetic, 4, clobbers);
export const SUB = define("sub", Layout.Arithmetic, 5, clobbers);
export const XOR = define("xor", Layout.Arithmetic, 6, clobbers);
export const CMP = define("cmp", Layout.Arithmetic, 7, compares);
export const ADCX = define("adcx", Layout.Load, 0x0f38f6, { prefix: 0x66, readsFlags: CARRY, writesFlags: CARRY });
export const ADOX = define("adox", Layout.Load, 0x0f38f6, {
  prefix: 0xf3,
  readsFlags: OVERFLOW,
  writesFlags: OVERFLOW,
});
export const NOT = define("not", Layout.Unary, 0xf7, { digit: 2 });
export const NEG = define("neg", Layout.Unary, 0xf7, { ...clobbers, digit: 3 });
export const DEC = define("dec", Layout.Unary, 0xff, { digit: 1, writesFlags: OVERFLOW });
export const TEST = define("test", Layout.Reversed, 0x85, compares);
export const BT = define("bt", Layout.Counted, 0x0fba, { ...compares, digit: 4 });
export const CLC = define("clc", Layout.Bare, 0xf8, { writesFlags: CARRY });

export const MOV = define("mov", Layout.Move, 0x89, writes);
export const MOVZX8 = define("movzx", Layout.Load, 0x0fb6, { ...writes, sourceSize: 1 });
export const MOVZX16 = define("movzx", Layout.Load, 0x0fb7, { ...writes, sourceSize: 2 });
export const LEA = define("lea", Layout.Load, 0x8d, writes);
export const BSWAP = define("bswap", Layout.Compact, 0x0fc8);
export const PUSH = define("push", Layout.Compact, 0x50, { effect: Effect.Reads });
export const POP = define("pop", Layout.Compact, 0x58, writes);
export const RET = define("ret", Layout.Bare, 0xc3);

export const MUL = define("mul", Layout.Unary, 0xf7, { ...compares, digit: 4 });
export const IMUL = define("imul", Layout.Load, 0x0faf, clobbers);
export const IMUL_BY = define("imul", Layout.Scale, 0x69, { ...writes, ...clobbers });
export const MULX = define("mulx", Layout.VexMultiply, 0x02f6, { ...writes, prefix: 3 });

export const SHL = define("shl", Layout.Counted, 0xc1, { ...clobbers, digit: 4 });
export const SHR = define("shr", Layout.Counted, 0xc1, { ...clobbers, digit: 5 });
export const ROR = define("ror", Layout.Counted, 0xc1, { ...clobbers, digit: 1 });
export const RORX = define("rorx", Layout.VexCounted, 0x03f0, { ...writes, prefix: 3 });
export const SHLD = define("shld", Layout.Reversed, 0x0fa4, clobbers);
export const SHRD = define("shrd", Layout.Reversed, 0x0fac, clobbers);
export const SHLX = define("shlx", Layout.VexShift, 0x02f7, { ...writes, prefix: 1 });
export const SHRX = define("shrx", Layout.VexShift, 0x02f7, { ...writes, prefix: 3 });
export const BZHI = define("bzhi", Layout.VexShift, 0x02f5, { ...writes, ...clobbers });

export const SETC = define("setc", Layout.Unary, 0x0f92, { readsFlags: CARRY });
export const SETO = define("seto", Layout.Unary, 0x0f90, { readsFlags: OVERFLOW });
export const CMOVC = define("cmovc", Layout.Load, 0x0f42, { readsFlags: CARRY });
export const CMOVNC = define("cmovnc", Layout.Load, 0x0f43, { readsFlags: CARRY });
export const CMOVO = define("cmovo", Layout.Load, 0x0f40, { readsFlags: OVERFLOW });
export const CMOVNO = define("cmovno", Layout.Load, 0x0f41, { readsFlags: OVERFLOW });
export const CMOVNZ = define("cmovnz", Layout.Load, 0x0f45, { readsFlags: CARRY });
export const CMOVZ = define("cmovz", Layout.Load, 0x0f44, { readsFlags: CARRY });
export const JNZ = define("jnz", Layout.Jump, 0x75, { effect: Effect.Reads });

const commutes = { commutes: true };
const takesByte = { takesByte: true };
const shifts = (digit: number) => ({ layout: Layout.LaneShift, digit, takesByte: true });
const long = { evexWide: true };
const stores = { layout: Layout.LaneStore };

export const VPADDD = vector("vpaddd", 0x1fe, commutes);
export const VPADDQ = vector("vpaddq", 0x1d4, { ...commutes, ...long });
export const VPSUBD = vector("vpsubd", 0x1fa);
export const VPSUBQ = vector("vpsubq", 0x1fb, long);
export const VPMULUDQ = vector("vpmuludq", 0x1f4, { ...commutes, ...long });
export const VPMULLD = vector("vpmulld", 0x240, commutes);
export const VPMINUD = vector("vpminud", 0x23b);
export const VPCMPGTQ = vector("vpcmpgtq", 0x237);
export const VPAND = vector("vpand", 0x1db, commutes);
export const VPANDN = vector("vpandn", 0x1df);
export const VPOR = vector("vpor", 0x1eb, commutes);
export const VPXOR = vector("vpxor", 0x1ef, commutes);

export const VPSLLD = vector("vpslld", 0x172, shifts(6));
export const VPSRLD = vector("vpsrld", 0x172, shifts(2));
export const VPSLLQ = vector("vpsllq", 0x173, { ...shifts(6), ...long });
export const VPSRLQ = vector("vpsrlq", 0x173, { ...shifts(2), ...long });

export const VPUNPCKLDQ = vector("vpunpckldq", 0x162);
export const VPUNPCKHDQ = vector("vpunpckhdq", 0x16a);
export const VPUNPCKLQDQ = vector("vpunpcklqdq", 0x16c, long);
export const VPUNPCKHQDQ = vector("vpunpckhqdq", 0x16d, long);
export const VPSHUFB = vector("vpshufb", 0x200);
export const VPSHUFD = vector("vpshufd", 0x170, takesByte);
export const VSHUFPS = vector("vshufps", 0x1c6, { ...takesByte, prefix: 0 });
export const VPBLENDD = vector("vpblendd", 0x302, takesByte);
export const VPERMQ = vector("vpermq", 0x300, { ...takesByte, wide: true });
export const VPERM2I128 = vector("vperm2i128", 0x346, takesByte);
export const VINSERTI128 = vector("vinserti128", 0x338, { ...takesByte, sizes: [0, 0, 16] });
export const VEXTRACTI128 = vector("vextracti128", 0x339, { ...stores, ...takesByte, sizes: [16] });

/** The last operand of these two is a word. */
export const VMOVQ = vector("vmovq", 0x16e, { wide: true, sizes: [16, 8] });
export const VPINSRQ = vector("vpinsrq", 0x322, { ...takesByte, wide: true, sizes: [16, 16, 8] });

export const VMOVDQA = vector("vmovdqa", 0x16f);
export const VMOVDQU = vector("vmovdqu", 0x16f, { prefix: 2 });
export const VPBROADCASTD = vector("vpbroadcastd", 0x258, { sizes: [0, 4] });
export const VPBROADCASTQ = vector("vpbroadcastq", 0x259, { ...long, sizes: [0, 8] });
export const VBROADCASTI128 = vector("vbroadcasti128", 0x25a, { sizes: [0, 16] });
export const VMOVDQU_STORE = vector("vmovdqu", 0x17f, { ...stores, prefix: 2 });
export const VMOVD_STORE = vector("vmovd", 0x17e, { ...stores, sizes: [4, 16] });
export const VMOVQ_STORE = vector("vmovq", 0x1d6, { ...stores, ...long, sizes: [8, 16] });
export const VZEROUPPER = vector("vzeroupper", 0x177, { prefix: 0 });

const evex = { evex: true, evexWide: true };
const updates = { ...evex, effect: Effect.Updates };

export const VPROLD = vector("vprold", 0x172, { ...shifts(1), evex: true });
export const VPSHRDQ = vector("vpshrdq", 0x373, { ...evex, ...takesByte });
export const VPMADD52LUQ = vector("vpmadd52luq", 0x2b4, { ...updates, ...commutes });
export const VPMADD52HUQ = vector("vpmadd52huq", 0x2b5, { ...updates, ...commutes });
export const VPCMPUQ = vector("vpcmpuq", 0x31e, { ...evex, ...takesByte });
export const VPADDQ_MASKED = vector("vpaddq", 0x1d4, { ...updates, masked: true });
export const VPBLENDMQ = vector("vpblendmq", 0x264, { ...evex, masked: true });
export const VSHUFI64X2 = vector("vshufi64x2", 0x343, { ...evex, ...takesByte });
export const VPERMD = vector("vpermd", 0x236);
export const VPERMQ_BY = vector("vpermq", 0x236, evex);
export const VPERMT2D = vector("vpermt2d", 0x27e, { ...updates, evexWide: false });
export const VPERMT2Q = vector("vpermt2q", 0x27e, updates);

/** What goes by another name under EVEX. */
const RENAMED = new Map(
  (
    [
      [VPAND, "vpandq"],
      [VPANDN, "vpandnq"],
      [VPOR, "vporq"],
      [VPXOR, "vpxorq"],
      [VMOVDQA, "vmovdqa64"],
      [VMOVDQU, "vmovdqu64"],
      [VMOVDQU_STORE, "vmovdqu64"],
      [VBROADCASTI128, "vbroadcasti64x2"],
      [VEXTRACTI128, "vextracti64x2"],
    ] as const
  ).map(([opcode, mnemonic]) => [opcode, OPCODES.push({ ...OPCODES[opcode], ...evex, mnemonic }) - 1]),
);

const ONLY_VEX = [VPCMPGTQ, VPBLENDD, VPERMQ, VPERM2I128, VINSERTI128, VMOVQ, VPINSRQ];

/** The instruction in code whose vectors have so many bytes. */
export function opcodeAt(opcode: number, bytes: number): number {
  if (bytes < 64) return opcode;
  if (ONLY_VEX.includes(opcode)) throw new Error(`${OPCODES[opcode].mnemonic} is not for vectors of ${bytes} bytes`);
  return RENAMED.get(opcode) ?? opcode;
}
