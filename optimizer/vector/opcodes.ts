/** The AVX2 instructions that the vector code generator uses, each described once. */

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
}

export const VECTOR_OPCODES = new Map<string, VectorOpcode>();

function define(mnemonic: string, code: number, details: Partial<VectorOpcode> = {}): VectorOpcode {
  const opcode = { mnemonic, code, prefix: 1, wide: false, commutes: false, ...details };
  VECTOR_OPCODES.set(mnemonic, opcode);
  return opcode;
}

const commutes = { commutes: true };

export const VPADDD = define("vpaddd", 0x1fe, commutes);
export const VPADDQ = define("vpaddq", 0x1d4, commutes);
export const VPSUBD = define("vpsubd", 0x1fa);
export const VPSUBQ = define("vpsubq", 0x1fb);
export const VPMULUDQ = define("vpmuludq", 0x1f4, commutes);
export const VPAND = define("vpand", 0x1db, commutes);
export const VPANDN = define("vpandn", 0x1df);
export const VPOR = define("vpor", 0x1eb, commutes);
export const VPXOR = define("vpxor", 0x1ef, commutes);

export const VPSLLD = define("vpslld", 0x172, { digit: 6 });
export const VPSRLD = define("vpsrld", 0x172, { digit: 2 });
export const VPSLLQ = define("vpsllq", 0x173, { digit: 6 });
export const VPSRLQ = define("vpsrlq", 0x173, { digit: 2 });

export const VPUNPCKLDQ = define("vpunpckldq", 0x162);
export const VPUNPCKHDQ = define("vpunpckhdq", 0x16a);
export const VPUNPCKLQDQ = define("vpunpcklqdq", 0x16c);
export const VPUNPCKHQDQ = define("vpunpckhqdq", 0x16d);
export const VPSHUFB = define("vpshufb", 0x200);
export const VPSHUFD = define("vpshufd", 0x170);
export const VPBLENDD = define("vpblendd", 0x302);
export const VPERMQ = define("vpermq", 0x300, { wide: true });
export const VPERM2I128 = define("vperm2i128", 0x346);
export const VINSERTI128 = define("vinserti128", 0x338);
export const VEXTRACTI128 = define("vextracti128", 0x339, { storeCode: 0x339 });

export const VMOVDQA = define("vmovdqa", 0x16f, { storeCode: 0x17f });
export const VMOVDQU = define("vmovdqu", 0x16f, { storeCode: 0x17f, prefix: 2 });
/** These two only store. */
export const VMOVD = define("vmovd", 0x17e, { storeCode: 0x17e });
export const VMOVQ = define("vmovq", 0x1d6, { storeCode: 0x1d6 });
/** These three only load. */
export const VPBROADCASTD = define("vpbroadcastd", 0x258);
export const VPBROADCASTQ = define("vpbroadcastq", 0x259);
export const VBROADCASTI128 = define("vbroadcasti128", 0x25a);
export const VZEROUPPER = define("vzeroupper", 0x177, { prefix: 0 });

/** By the number of bytes. */
export const LOADS = { 4: VPBROADCASTD, 8: VPBROADCASTQ, 16: VBROADCASTI128, 32: VMOVDQU };
export const STORES = { 4: VMOVD, 8: VMOVQ, 16: VMOVDQU, 32: VMOVDQU };
