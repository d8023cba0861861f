/** Byte strings for the tests of the model, and the probe binary that takes them. */

import { createHash } from "node:crypto";
import { PROBE_PATH } from "../checker/probe.js";
import { outputOf } from "../scratch.js";
import { withDecoded } from "./iced.js";

/** `make sweep` asks for more. Each round has its own seed. */
export const rounds = Number(process.env.FIELDSMITH_ROUNDS ?? 1);

export function probe(request: object) {
  const reply = JSON.parse(outputOf(PROBE_PATH, [], { input: JSON.stringify(request) }));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** A seeded source of random bytes. */
export function byteSource(seed: string): () => number {
  let block = Buffer.from(seed);
  let left = 0;
  return () => {
    if (left === 0) {
      block = createHash("shake256", { outputLength: 4096 }).update(block).digest();
      left = block.length;
    }
    return block[--left];
  };
}

const range = (first: number, count: number) => Array.from({ length: count }, (_, i) => first + i);

const isInstruction = (bytes: readonly number[]) =>
  withDecoded(Buffer.from(bytes).toString("hex"), (instruction) => !instruction.isInvalid);

const LEGACY_PREFIXES = [0x66, 0x66, 0x67, 0x67, 0xf3, 0xf3, 0xf2, 0xf0, 0x2e, 0x36, 0x3e, 0x26, 0x64, 0x65];

/** A ModR/M and SIB pair for an absolute address, which is that of the probe's data. */
const absolute = (digit: number) => [(digit << 3) | 4, 0x25, 0x80, 0x10, 0x00, 0x70];

/**
 * Sixteen bytes each, in hexadecimal: every opcode of the maps that the model uses, with every digit, under each
 * operand size, on registers and on memory; every VEX and EVEX opcode likewise; and some again behind random prefixes. The rest
 * is random.
 */
export function encodings(seed: number): string[] {
  const byte = byteSource(`encodings ${seed}`);
  const pick = <T>(items: readonly T[]) => items[byte() % items.length];
  const edgy = () => (byte() < 128 ? byte() : pick([0, 0, 1, 7, 8, 31, 32, 63, 64, 0x7f, 0x80, 0xff, 0xff]));
  const found: string[] = [];
  const add = (start: readonly number[]) => {
    const bytes = [...start];
    while (bytes.length < 16) bytes.push(edgy());
    found.push(Buffer.from(bytes.slice(0, 16)).toString("hex"));
  };
  const operands = (digit: number, inMemory: boolean) => {
    if (!inMemory) return [0xc0 | (digit << 3) | (byte() & 7)];
    if (byte() < 8) return absolute(digit);
    return [((byte() % 3) << 6) | (digit << 3) | pick([byte() & 7, byte() & 7, 4, 5])];
  };
  const addForms = (opcode: readonly number[]) => {
    for (const digit of range(0, 8)) {
      // A random absolute address cannot be run, so each memory form also comes once as [base + disp8].
      add([...opcode, 0x43 | (digit << 3)]);
      for (const inMemory of [false, true]) {
        add([...opcode, ...operands(digit, inMemory)]);
        if (byte() < 48) {
          const prefixes = range(0, 1 + (byte() % 3)).map(() =>
            byte() < 40 ? 0x40 | (byte() & 15) : pick(LEGACY_PREFIXES),
          );
          add([...prefixes, ...opcode, ...operands(digit, inMemory)]);
        }
      }
    }
  };

  const escaped = [...range(0, 256).map((n) => [0x0f, n]), ...range(0xf0, 8).map((n) => [0x0f, 0x38, n])];
  for (const opcode of [...range(0, 256).map((n) => [n]), ...escaped]) {
    const rex = (w: number) => 0x40 | w | (byte() & 7);
    const prefixes = [[], [rex(0)], [rex(8)], [0x66], [0x66, rex(byte() & 8)]];
    if (opcode.length === 3) prefixes.push([0x66, rex(8)], [0xf3], [0xf3, rex(0)], [0xf3, rex(8)], [0xf2]);
    for (const prefix of prefixes) addForms([...prefix, ...opcode]);
  }
  for (const map of [1, 2, 3]) {
    for (const opcode of range(0xf0, 8)) {
      for (const wlpp of [...range(0, 8), ...range(0x80, 8)]) {
        for (const vvvv of [0x78, byte() & 0x78]) addForms([0xc4, (byte() & 0xe0) | map, wlpp | vvvv, opcode]);
      }
    }
  }
  for (const [map, opcode] of [1, 2, 3].flatMap((map) => range(0, 256).map((opcode) => [map, opcode]))) {
    const digits = () => (map === 1 && (opcode === 0x72 || opcode === 0x73) ? range(0, 8) : [byte() & 7]);
    for (const wlpp of [...range(0, 8), ...range(0x80, 8)]) {
      for (const vvvv of [0x78, byte() & 0x78]) {
        const long = () => [0xc4, (byte() & 0xe0) | map, wlpp | vvvv, opcode];
        const short = () => [0xc5, (byte() & 0x80) | wlpp | vvvv, opcode];
        const start = map === 1 && wlpp < 8 && byte() < 128 ? short : long;
        for (const digit of digits()) {
          add([...start(), 0x43 | (digit << 3)]);
          for (const inMemory of [false, true]) add([...start(), ...operands(digit, inMemory)]);
          if (byte() < 16) add([pick([...LEGACY_PREFIXES, 0x40, 0x48]), ...start(), ...operands(digit, false)]);
        }
      }
    }
  }
  for (const opcode of [...range(0x41, 8), 0x92]) {
    for (const lpp of range(0, 8)) addForms([0xc5, 0xc0 | lpp | (opcode === 0x92 ? 0x38 : byte() & 0x38), opcode]);
  }
  for (const [map, opcode] of [1, 2, 3].flatMap((map) => range(0, 256).map((opcode) => [map, opcode]))) {
    for (const wpp of [...range(0, 4), ...range(0x80, 4)]) {
      const start = (length: number, extras: number, hasV: boolean, high = byte()) => {
        const [vvvv, v] = hasV ? [byte() & 0x78, byte() & 8] : [0x78, 8];
        return [0x62, (high & 0xf0) | map, wpp | vvvv | 4, (length << 5) | extras | v, opcode];
      };
      const exists = (length: number) =>
        [0xd1, 0x13].some((modrm) => isInstruction([...start(length, 0, false, 0xf0), modrm, 0]));
      for (const length of [0, 1, 2]) {
        add(start(length, byte() & 0x97, byte() < 128));
        if (!exists(length)) continue;
        const mask = () => 1 + (byte() % 7);
        for (const digit of map === 1 && (opcode === 0x72 || opcode === 0x73) ? range(0, 8) : [byte() & 7]) {
          for (const hasV of [false, true]) {
            // Plain, with a broadcast, merging and zeroing; then with every bit at random, reserved ones too.
            for (const extras of [0, 0x10, mask(), 0x80 | mask()]) {
              add([...start(length, extras, hasV, byte() | 0x90), 0x43 | (digit << 3)]);
              add([...start(length, extras, hasV, byte() | 0x90), ...operands(digit, false)]);
              add([...start(length, extras, hasV), ...operands(digit, byte() < 128)]);
            }
            add([0x62, (byte() & 0xfc) | map, wpp | (byte() & 0x7c), byte(), opcode, ...operands(digit, byte() < 128)]);
          }
        }
      }
    }
  }
  for (const count of range(0, 9)) addForms([...Array(count).fill(0x66), 0x2e, 0x0f, 0x1f]);
  for (const last of range(0, 256)) add([0xf3, 0x0f, 0x1e, last]);
  for (const opcode of range(0, 256)) add([0xf3, opcode]);
  for (const _ of range(0, 10_000)) add(range(0, 16).map(byte));
  return found;
}

/** What the model's decoder makes of each, or null. */
export function listings(codes: readonly string[]): (string | null)[] {
  return probe({ request: "list", codes });
}
