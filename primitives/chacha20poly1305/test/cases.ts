/** What every build of chacha20poly1305.h must answer. */

import assert from "node:assert/strict";
import {
  bytes,
  type Call,
  type Case,
  forcing,
  gives,
  includeFolder,
  littleEndian,
  scratchFile,
  seededBytes,
  testFile,
  WARNINGS,
} from "../../../test/primitives/kit.js";
import { outputOf } from "../../../test/scratch.js";
import { LENGTHS, sealed } from "../self-test.js";

/** What an output byte holds if nothing wrote it. */
export const UNTOUCHED = "a5";
const CONTEXT_BYTES = 120;

const counting = (first: number, length: number) => Buffer.from(Array.from({ length }, (_, i) => first + i));

const SUNSCREEN = Buffer.from(
  "Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, sunscreen would be it.",
);

/** Every operation on one message. */
function sealing(key: Buffer, nonce: Buffer, aad: Buffer, message: Buffer): Case[] {
  const [{ text, tag }, counter] = [sealed(key, nonce, aad, message), littleEndian(1, 4)];
  return [
    gives(["seal", key, nonce, aad, message], text, tag),
    gives(["open", key, nonce, aad, text, tag], message),
    { ...gives(["open", key, nonce, aad, text, seededBytes("tag", 16)], UNTOUCHED.repeat(text.length)), status: 0 },
    gives(["cipher", key, nonce, counter, message], text),
    { ...gives(["cipher_halves", key, nonce, counter, message], text, Buffer.alloc(CONTEXT_BYTES)), status: 0b011 },
  ];
}

function seededCases(secret: string): Case[] {
  return [...LENGTHS, 5000].flatMap((length, i) => {
    const [aad, message] = [seededBytes("aad", i === 1 ? 700 : 13), seededBytes(`${secret} message`, length)];
    return sealing(seededBytes(secret, 32), seededBytes("nonce", 12), aad, message);
  });
}

/** RFC 8439, sections 2.4.2 and 2.8.2, and then every kind of length. */
export function knownCases(): Case[] {
  const example = sealing(
    counting(128, 32),
    bytes("070000004041424344454647"),
    bytes("50515253c0c1c2c3c4c5c6c7"),
    SUNSCREEN,
  );
  assert.equal(example[0].outputs[1], "1ae10b594f09e26a7e902ecbd0600691");
  return [
    gives(
      ["cipher", counting(0, 32), bytes("000000000000004a00000000"), littleEndian(1, 4), SUNSCREEN.subarray(0, 32)],
      "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c20a27afccfd9fae0b",
    ),
    ...example,
    ...seededCases("key"),
  ];
}

/** A ciphertext changes with the key, so what depends on it may not stay on the stack either. */
export const secretCalls = (secret: string): Call[] => seededCases(secret).map(({ call }) => call);

/** Builds and runs lengths.c. */
export function assertEveryLength(implementation: string, splitStride: number, ...options: string[]): void {
  const source = testFile("chacha20poly1305", "lengths.c");
  const program = scratchFile();
  const flags = [...WARNINGS, "-O2", forcing(implementation), ...options, "-I", includeFolder];
  outputOf("gcc", [...flags, source, "-lcrypto", "-lsodium", "-o", program]);
  const [name, compared] = outputOf(program, [String(splitStride)])
    .trim()
    .split(" ");
  assert.equal(name, implementation);
  assert.ok(Number(compared) > 200_000, `only ${compared} comparisons`);
}
