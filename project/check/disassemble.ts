/** Names the instruction that a refusal is about. The checker's own decoder knows only what the model has. */

export interface Disassembly {
  readonly text: string;
  readonly length: number;
  /** Its running time depends on its operands on some x86-64 processor. */
  readonly variableTime: boolean;
}

/** Division and square roots everywhere; bit scans, deposits, extractions and rotations through carry on some CPUs. */
const VARIABLE_TIME = /^(i?div|fi?divr?p?|fsqrt|fprem1?|v?(div|sqrt)[ps][sd]|bs[fr]|pdep|pext|rc[lr])$/i;

/** On demand, since it takes longer to load than most functions take to certify. */
const loadIced = async () => (await import("iced-x86")).default;

/** Whether the bytes are instructions, of which the last ends where they do. */
export async function isWholeInstructions(bytes: Uint8Array): Promise<boolean> {
  const iced = await loadIced();
  const decoder = new iced.Decoder(64, bytes, iced.DecoderOptions.None);
  const instruction = new iced.Instruction();
  let valid = true;
  while (valid && decoder.canDecode) {
    decoder.decodeOut(instruction);
    valid = !instruction.isInvalid;
  }
  for (const handle of [instruction, decoder]) handle.free();
  return valid;
}

/** Undefined for bytes that are no instruction. `offset` is where they are, for the targets of branches. */
export async function disassemble(bytes: Uint8Array, offset: number): Promise<Disassembly | undefined> {
  const iced = await loadIced();
  const decoder = new iced.Decoder(64, bytes, iced.DecoderOptions.None);
  decoder.ip = BigInt(offset);
  const instruction = decoder.decode();
  const formatter = new iced.Formatter(iced.FormatterSyntax.Intel);
  formatter.spaceAfterOperandSeparator = true;
  formatter.hexPrefix = "0x";
  formatter.hexSuffix = "";
  formatter.uppercaseHex = false;
  formatter.branchLeadingZeros = false;
  formatter.showBranchSize = false;
  formatter.ripRelativeAddresses = true;
  const repeats = instruction.isStringInstruction && (instruction.hasRepePrefix || instruction.hasRepnePrefix);
  const result = instruction.isInvalid
    ? undefined
    : {
        text: formatter.format(instruction),
        length: instruction.length,
        variableTime: repeats || VARIABLE_TIME.test(iced.Mnemonic[instruction.mnemonic]),
      };
  for (const handle of [instruction, formatter, decoder]) handle.free();
  return result;
}
