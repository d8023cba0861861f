/** The AVX2 instructions that the vector code generator uses, each described once. */

/** The execution pipes that can take an instruction, as on Zen 3. Intel's cores divide their ports much alike. */
export enum Pipes {
  /** Moves between registers, loads and stores. */
  None = 0,
  Any = 0b1111,
  Multiply = 0b1001,
  Shuffle = 0b0110,
  /** Across the two halves. */
  Cross = 0b0010,
}

export interface VectorOpcode {
  readonly mnemonic: string;
  /** VEX's opcode map, then the opcode. */
  readonly code: number;
  /** The same for the form whose first operand is `r/m`. */
  readonly storeCode?: number;
  /** VEX's number for the mandatory prefix. */
  readonly prefix: number;
  readonly wide: boolean;
  /** A shift by a constant has this in place of a register, and takes no memory operand. */
  readonly digit?: number;
  readonly commutes: boolean;
  readonly pipes: Pipes;
  readonly latency: number;
}

export const VECTOR_OPCODES = new Map<string, VectorOpcode>();

function define(mnemonic: string, code: number, pipes: Pipes, details: Partial<VectorOpcode> = {}): VectorOpcode {
  const opcode = { mnemonic, code, pipes, prefix: 1, wide: false, commutes: false, latency: 1, ...details };
  VECTOR_OPCODES.set(mnemonic, opcode);
  return opcode;
}

const commutes = { commutes: true };

export const VPADDD = define("vpaddd", 0x1fe, Pipes.Any, commutes);
export const VPADDQ = define("vpaddq", 0x1d4, Pipes.Any, commutes);
export const VPSUBD = define("vpsubd", 0x1fa, Pipes.Any);
export const VPSUBQ = define("vpsubq", 0x1fb, Pipes.Any);
export const VPMULUDQ = define("vpmuludq", 0x1f4, Pipes.Multiply, { ...commutes, latency: 3 });
export const VPAND = define("vpand", 0x1db, Pipes.Any, commutes);
export const VPANDN = define("vpandn", 0x1df, Pipes.Any);
export const VPOR = define("vpor", 0x1eb, Pipes.Any, commutes);
export const VPXOR = define("vpxor", 0x1ef, Pipes.Any, commutes);

export const VPSLLD = define("vpslld", 0x172, Pipes.Shuffle, { digit: 6 });
export const VPSRLD = define("vpsrld", 0x172, Pipes.Shuffle, { digit: 2 });
export const VPSLLQ = define("vpsllq", 0x173, Pipes.Shuffle, { digit: 6 });
export const VPSRLQ = define("vpsrlq", 0x173, Pipes.Shuffle, { digit: 2 });

export const VPUNPCKLDQ = define("vpunpckldq", 0x162, Pipes.Shuffle);
export const VPUNPCKHDQ = define("vpunpckhdq", 0x16a, Pipes.Shuffle);
export const VPUNPCKLQDQ = define("vpunpcklqdq", 0x16c, Pipes.Shuffle);
export const VPUNPCKHQDQ = define("vpunpckhqdq", 0x16d, Pipes.Shuffle);
export const VPSHUFB = define("vpshufb", 0x200, Pipes.Shuffle);
export const VPSHUFD = define("vpshufd", 0x170, Pipes.Shuffle);
export const VPBLENDD = define("vpblendd", 0x302, Pipes.Any);
export const VPERMQ = define("vpermq", 0x300, Pipes.Cross, { wide: true, latency: 6 });
export const VPERM2I128 = define("vperm2i128", 0x346, Pipes.Cross, { latency: 3 });
export const VINSERTI128 = define("vinserti128", 0x338, Pipes.Cross);
export const VEXTRACTI128 = define("vextracti128", 0x339, Pipes.Cross, { storeCode: 0x339 });

export const VMOVDQA = define("vmovdqa", 0x16f, Pipes.None, { storeCode: 0x17f, latency: 0 });
export const VMOVDQU = define("vmovdqu", 0x16f, Pipes.None, { storeCode: 0x17f, prefix: 2, latency: 0 });
/** These two only store. */
export const VMOVD = define("vmovd", 0x17e, Pipes.None, { storeCode: 0x17e, latency: 0 });
export const VMOVQ = define("vmovq", 0x1d6, Pipes.None, { storeCode: 0x1d6, latency: 0 });
/** These three only load. */
export const VPBROADCASTD = define("vpbroadcastd", 0x258, Pipes.None, { latency: 0 });
export const VPBROADCASTQ = define("vpbroadcastq", 0x259, Pipes.None, { latency: 0 });
export const VBROADCASTI128 = define("vbroadcasti128", 0x25a, Pipes.None, { latency: 0 });
export const VZEROUPPER = define("vzeroupper", 0x177, Pipes.None, { prefix: 0, latency: 0 });

/** By the number of bytes. */
export const LOADS = { 4: VPBROADCASTD, 8: VPBROADCASTQ, 16: VBROADCASTI128, 32: VMOVDQU };
export const STORES = { 4: VMOVD, 8: VMOVQ, 16: VMOVDQU, 32: VMOVDQU };
