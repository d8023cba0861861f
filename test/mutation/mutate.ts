/** Small changes to the bytes of a linked function. None moves the code around it. */

import iced from "iced-x86";
import type { Random } from "../../optimizer/random.js";

type Instruction = InstanceType<typeof iced.Instruction>;

/** A shared object in which the addresses of code and constants are their offsets in the file. */
export interface Linked {
  readonly bytes: Buffer;
  readonly entry: number;
  readonly codeBytes: number;
  readonly constantOffsets: readonly number[];
}

interface Patch {
  readonly offset: number;
  readonly bytes: Uint8Array;
}

export interface Mutant {
  readonly kinds: readonly string[];
  readonly patches: readonly Patch[];
}

const NOP = 0x90;

/** Mnemonics that take the same operands, as iced-x86 spells them. */
const FAMILIES = [
  ["Add", "Adc", "Sub", "Sbb", "And", "Or", "Xor", "Cmp", "Test", "Mov"],
  ["Adcx", "Adox", "Add", "Adc"],
  ["Shl", "Shr", "Sar", "Rol", "Ror"],
  ["Shld", "Shrd"],
  ["Neg", "Not", "Inc", "Dec", "Mul", "Imul"],
  ["Movzx", "Movsx"],
  ["Cmovb", "Cmovae", "Cmove", "Cmovne", "Cmovo", "Cmovno", "Cmovs", "Cmovbe", "Mov"],
  ["Setb", "Setae", "Sete", "Setne", "Seto", "Sets"],
  ["Vpaddd", "Vpaddq", "Vpsubd", "Vpsubq", "Vpmuludq", "Vpand", "Vpandn", "Vpor", "Vpxor", "Vpsllvd", "Vpsrlvd"],
  ["Vpaddd", "Vpmuludq", "Vpmulld", "Vpminud", "Vpcmpgtq"],
  ["Vpslld", "Vpsllq", "Vpslldq", "Vpsrld", "Vpsrlq", "Vpsrldq"],
  ["Vpunpckldq", "Vpunpckhdq", "Vpunpcklqdq", "Vpunpckhqdq", "Vpshufb", "Vpermd"],
  ["Vpalignr", "Vpblendd", "Vshufps", "Vperm2i128"],
  ["Vmovdqu", "Vmovdqa"],
];

const REGISTER_CLASSES = [
  [iced.Register.AL, 20],
  [iced.Register.AX, 16],
  [iced.Register.EAX, 16],
  [iced.Register.RAX, 16],
  [iced.Register.XMM0, 16],
  [iced.Register.YMM0, 16],
];

function anyRegisterLike(register: number, random: Random): number {
  const found = REGISTER_CLASSES.find(([first, count]) => first <= register && register < first + count);
  return found ? found[0] + random.below(found[1]) : register;
}

function changeRegister(instruction: Instruction, random: Random): void {
  const operand = random.below(Math.max(instruction.opCount, 1));
  if (instruction.opKind(operand) === iced.OpKind.Memory) {
    instruction.memoryBase = anyRegisterLike(instruction.memoryBase, random);
  } else instruction.setOpRegister(operand, anyRegisterLike(instruction.opRegister(operand), random));
}

function changeMnemonic(instruction: Instruction, random: Random): void {
  const [, prefix = "", mnemonic, operands] = /^(VEX_)?([^_]+)(.*)/.exec(iced.Code[instruction.code]) ?? [];
  const relatives = FAMILIES.filter((family) => family.includes(mnemonic)).flat();
  const code = iced.Code[`${prefix}${random.pick([mnemonic, ...relatives])}${operands}` as keyof typeof iced.Code];
  if (code !== undefined) instruction.code = code;
}

/** Moves a memory operand by a word or a byte, or adds to or subtracts from an immediate. */
function changeNumber(instruction: Instruction, random: Random): void {
  const operand = random.below(Math.max(instruction.opCount, 1));
  const kind = instruction.opKind(operand);
  if (kind === iced.OpKind.Memory) {
    const displacement = instruction.memoryDisplacement + random.pick([8n, -8n, 8n, -8n, 1n, -1n]);
    instruction.memoryDisplacement = BigInt.asUintN(64, displacement);
    instruction.memoryDisplSize ||= 1;
  } else if (iced.OpKind[kind].startsWith("Immediate")) {
    instruction.setImmediateU64(operand, BigInt.asUintN(64, instruction.immediate(operand) + random.pick([1n, -1n])));
  }
}

export class Mutator {
  private readonly instructions: Instruction[];
  private readonly seen = new Set([""]);

  constructor(
    private readonly linked: Linked,
    private readonly random: Random,
  ) {
    const { bytes, entry, codeBytes } = linked;
    const decoder = new iced.Decoder(64, bytes.subarray(entry, entry + codeBytes), iced.DecoderOptions.None);
    decoder.ip = BigInt(entry);
    this.instructions = decoder.decodeAll();
    decoder.free();
  }

  /** The encodings of `replacements` in the room of `old`, if they fit. */
  private replace(old: readonly Instruction[], replacements: readonly Instruction[]): Patch | undefined {
    const room = old.reduce((sum, { length }) => sum + length, 0);
    const encoder = new iced.Encoder(64);
    try {
      replacements.reduce((ip, instruction) => ip + BigInt(encoder.encode(instruction, ip)), old[0].ip);
      const encoded = encoder.takeBuffer();
      const bytes = Buffer.alloc(room, NOP);
      bytes.set(encoded.subarray(0, room));
      return encoded.length <= room ? { offset: Number(old[0].ip), bytes } : undefined;
    } catch {
      // Some combinations of operands have no encoding.
      return undefined;
    } finally {
      encoder.free();
    }
  }

  private edit(change: (instruction: Instruction, random: Random) => void): Patch | undefined {
    const old = this.random.pick(this.instructions);
    const copy = old.clone();
    change(copy, this.random);
    const patch = copy.equals(old) ? undefined : this.replace([old], [copy]);
    copy.free();
    return patch;
  }

  private flipBit(start: number, length: number): Patch {
    const offset = start + this.random.below(length);
    return { offset, bytes: Uint8Array.of(this.linked.bytes[offset] ^ (1 << this.random.below(8))) };
  }

  /** Moves one instruction up or down past as many as three others. */
  private move(): Patch | undefined {
    const first = this.random.below(this.instructions.length);
    const old = this.instructions.slice(first, first + 2 + this.random.below(3));
    const cut = this.random.pick([1, old.length - 1]);
    return this.replace(old, [...old.slice(cut), ...old.slice(0, cut)]);
  }

  private readonly kinds: Record<string, () => Patch | undefined> = {
    bit: () => this.flipBit(this.linked.entry, this.linked.codeBytes),
    register: () => this.edit(changeRegister),
    mnemonic: () => this.edit(changeMnemonic),
    number: () => this.edit(changeNumber),
    delete: () => this.replace([this.random.pick(this.instructions)], []),
    move: () => this.move(),
    constant: () => {
      const { constantOffsets } = this.linked;
      return constantOffsets.length > 0 ? this.flipBit(this.random.pick(constantOffsets), 8) : undefined;
    },
  };

  private changedBytes(patches: readonly Patch[]): string {
    const values = new Map(patches.flatMap(({ offset, bytes }) => [...bytes].map((byte, i) => [offset + i, byte])));
    const changed = [...values].filter(([offset, byte]) => this.linked.bytes[offset] !== byte);
    return changed.sort(([a], [b]) => a - b).join(" ");
  }

  /** A mutant that differs from the function and from every earlier one. It has one change until those run short. */
  next(): Mutant {
    for (let attempt = 0; ; attempt++) {
      const kinds = Array.from({ length: attempt < 20 ? 1 : 2 }, () => this.random.pick(Object.keys(this.kinds)));
      const patches = kinds.flatMap((kind) => this.kinds[kind]() ?? []);
      const key = this.changedBytes(patches);
      if (patches.length < kinds.length || this.seen.has(key)) continue;
      this.seen.add(key);
      return { kinds, patches };
    }
  }
}

export function applyMutant({ bytes }: Linked, { patches }: Mutant): Buffer {
  const mutated = Buffer.from(bytes);
  for (const patch of patches) mutated.set(patch.bytes, patch.offset);
  return mutated;
}
