/** The independent disassembler, brought to the form of checker/probe/listing.ml. */

import iced from "iced-x86";

const { Code, CpuidFeature, MemorySizeExt, Mnemonic, OpKind, Register, RegisterExt } = iced;

/** Calls `use` on the first instruction in the bytes. Intel's and AMD's processors decode a few differently. */
export function withDecoded<T>(
  code: string,
  use: (instruction: iced.Instruction, decoder: iced.Decoder) => T,
  amd = false,
): T {
  const decoder = new iced.Decoder(64, Buffer.from(code, "hex"), amd ? iced.DecoderOptions.AMD : 0);
  const instruction = decoder.decode();
  try {
    return use(instruction, decoder);
  } finally {
    instruction.free();
    decoder.free();
  }
}

/** Such as "Adc_rm64_imm8": an operation, its operand size and its encoding. */
export const formOf = (instruction) => Code[instruction.code];

const HIGH_BYTES = [Register.AH, Register.CH, Register.DH, Register.BH];
const fullName = (register: number) => Register[RegisterExt.fullRegister(register)].toLowerCase();

const isVectorRegister = (register: number) => RegisterExt.isVectorRegister(register) || RegisterExt.isK(register);

function isPlainRegister(register: number): boolean {
  return isVectorRegister(register) || (RegisterExt.isGPR(register) && !HIGH_BYTES.includes(register));
}

function hasNarrowAddress(instruction): boolean {
  const registers = [instruction.memoryBase, instruction.memoryIndex].filter((r) => r !== Register.None);
  if (registers.length === 0) return instruction.memoryDisplSize === 4;
  return registers.some((r) => r !== Register.RIP && !RegisterExt.isGPR64(r));
}

const operandNumbers = (instruction) => Array.from({ length: instruction.opCount }, (_, i) => i);

/** Without the prefixes and operands that the model leaves out whatever the operation. */
export function isPlain(instruction): boolean {
  if (instruction.hasLockPrefix || instruction.hasRepPrefix || instruction.hasRepnePrefix) return false;
  if (instruction.hasSegmentPrefix) return false;
  return operandNumbers(instruction).every((i) => {
    if (instruction.opKind(i) === OpKind.Register) return isPlainRegister(instruction.opRegister(i));
    return instruction.opKind(i) !== OpKind.Memory || !hasNarrowAddress(instruction);
  });
}

function addressText(instruction): string {
  const { memoryBase: base, memoryIndex: index } = instruction;
  if (hasNarrowAddress(instruction) || instruction.hasSegmentPrefix) return "[not modelled]";
  if (base === Register.RIP) return "[rip]";
  const terms = [
    ...(base === Register.None ? [] : [fullName(base)]),
    ...(index === Register.None ? [] : [`${fullName(index)}*${instruction.memoryIndexScale}`]),
    BigInt.asIntN(64, instruction.memoryDisplacement),
  ];
  return `[${terms.join("+")}]`;
}

function operandText(instruction, i: number): string[] {
  const kind = OpKind[instruction.opKind(i)];
  if (kind === "NearBranch64") return [];
  if (kind.startsWith("Immediate")) return [`${BigInt.asUintN(Number(/\d+$/.exec(kind)), instruction.immediate(i))}`];
  if (kind === "Memory") {
    if (instruction.mnemonic === Mnemonic.Lea) return [addressText(instruction)];
    const repeated = instruction.isBroadcast ? "{all}" : "";
    return [`${addressText(instruction)}:${8 * MemorySizeExt.size(instruction.memorySize)}${repeated}`];
  }
  const register = instruction.opRegister(i);
  if (kind !== "Register" || !isPlainRegister(register)) return ["not modelled"];
  if (isVectorRegister(register)) return [Register[register].toLowerCase()];
  return [`${fullName(register)}:${8 * RegisterExt.size(register)}`];
}

const vectorMove = (operands: string[]) => ["vmov", ...operands];

const extraction = (size: string) => (operands: string[]) =>
  operands[2] === "0" ? [`vmov${size}`, ...operands.slice(0, 2)] : [`vpextr${size}`, ...operands];

/** The model writes these as other instructions. */
const REWRITTEN = {
  cbw: () => ["movsx", "rax:16", "rax:8"],
  cwde: () => ["movsx", "rax:32", "rax:16"],
  cdqe: () => ["movsx", "rax:64", "rax:32"],
  movsxd: (operands: string[]) => ["movsx", ...operands],
  imul: (operands: string[]) => ["imul", ...operands, ...(operands.length === 2 ? [operands[0]] : [])],
  nop: () => ["nop"],
  endbr64: () => ["nop"],
  vmovdqu: vectorMove,
  vmovdqa: vectorMove,
  vmovups: vectorMove,
  vmovaps: vectorMove,
  vpextrd: extraction("d"),
  vpextrq: extraction("q"),
};

/** EVEX's names for what the model writes alike. A mask shows a lane's size, and the hardware test covers that. */
function ofEvex(mnemonic: string, operands: string[]): string[] | undefined {
  const [dst, a, b] = operands;
  if (/^vmovdq[ua](32|64)$/.test(mnemonic)) return vectorMove(operands);
  if (/^vpblendm[dq]$/.test(mnemonic)) return ["vmov", dst, b, ...(a === dst ? [] : [a])];
  if (/^vp(and|andn|or|xor|ternlog)[dq]$/.test(mnemonic)) return [mnemonic.slice(0, -1), ...operands];
  const [, tables, size] = /^vperm([it])2([dq])$/.exec(mnemonic) ?? [];
  if (tables) return [`vperm2${size}`, dst, ...(tables === "i" ? [dst, a] : [a, dst]), b];
  const [, stem, bits, count] = /^(v\w+i)(32|64)x(\d)$/.exec(mnemonic) ?? [];
  return stem ? [`${stem}${stem === "vshufi" ? 128 : Number(bits) * Number(count)}`, ...operands] : undefined;
}

function maskText(instruction): string[] {
  if (!instruction.hasOpMask) return [];
  return [`{${Register[instruction.opMask].toLowerCase()}}${instruction.zeroingMasking ? "{z}" : ""}`];
}

/** The model asks for AVX2 where AVX would do, and for several parts of AVX-512 at once. */
const modelledFeature = (name: string) =>
  name === "AVX" ? "AVX2" : name.replace(/^AVX512(F|VL|BW|DQ|_IFMA|_VBMI2)$/, "AVX512");

function relativeField(instruction, decoder): string[] {
  const isBranch = instruction.opCount > 0 && instruction.opKind(0) === OpKind.NearBranch64;
  if (!isBranch && !instruction.isIpRelMemoryOperand) return [];
  const offsets = decoder.getConstantOffsets(instruction);
  const field = isBranch
    ? `${offsets.immediateOffset}+${offsets.immediateSize}`
    : `${offsets.displacementOffset}+${offsets.displacementSize}`;
  offsets.free();
  return [`field=${field}`];
}

/** Every x86-64 processor has these. ENDBR64 is a long NOP where there is no CET. */
const BASELINE = /^(INTEL\d+|X64|CMOV|MULTIBYTENOP|CET_IBT)$/;

export function listing(instruction, decoder): string {
  const mnemonic = Mnemonic[instruction.mnemonic].toLowerCase();
  const operands = operandNumbers(instruction).flatMap((i) => operandText(instruction, i));
  // With zeroing, a blend's first source is unused.
  if (/^vpblendm/.test(mnemonic) && instruction.zeroingMasking) operands[1] = operands[0];
  const features = Array.from(instruction.cpuidFeatures(), (feature: number) => CpuidFeature[feature]);
  return [
    ...(instruction.hasLockPrefix ? ["lock"] : []),
    ...(REWRITTEN[mnemonic]?.(operands) ?? ofEvex(mnemonic, operands) ?? [mnemonic, ...operands]),
    ...maskText(instruction),
    `length=${instruction.length}`,
    ...relativeField(instruction, decoder),
    ...new Set(features.filter((name) => !BASELINE.test(name)).map((name) => `needs=${modelledFeature(name)}`)),
  ].join(" ");
}

/** The bytes that iced's own encoder gives the instruction: no prefix is redundant. */
export function encoded(instruction): string {
  const encoder = new iced.Encoder(64);
  try {
    // A short branch has to end where the original did, to reach as far.
    encoder.encode(instruction, instruction.isJccShort || instruction.isJmpShort ? instruction.nextIP - 2n : 0n);
    return Buffer.from(encoder.takeBuffer()).toString("hex");
  } finally {
    encoder.free();
  }
}
