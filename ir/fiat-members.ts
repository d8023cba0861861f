/** Strict readers for the pieces of Fiat's JSON. Each returns a value of its kind or throws a FiatError. */

import { FiatError, type SizedType, typeBits } from "./fiat-format.js";

/** Fiat's widest type has 128 bits. */
const MAX_TYPE_BITS = 512;

/** A piece of the file, fit for a message: short, and in printable ASCII. */
export function shown(json: unknown): string {
  if (json === undefined) return "nothing";
  if (typeof json === "object" && json !== null) return Array.isArray(json) ? "a list" : "an object";
  const text = JSON.stringify(json).replace(/[^ -~]/g, "?");
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

export function expected(what: string, json: unknown): never {
  throw new FiatError(`expected ${what}, found ${shown(json)}`);
}

/** Runs `read`, and says in any complaint where in the file it was. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof FiatError ? new FiatError(`${place}: ${error.message}`) : error;
  }
}

/** An unknown member might change the meaning of the others, so it is refused. */
export function readObject<Key extends string>(
  json: unknown,
  what: string,
  keys: readonly Key[],
): Record<Key, unknown> {
  if (typeof json !== "object" || json === null || Array.isArray(json)) expected(what, json);
  const unknown = Object.keys(json).find((key) => !keys.includes(key as Key));
  if (unknown !== undefined) throw new FiatError(`${what} has the unknown member ${shown(unknown)}`);
  return json as Record<Key, unknown>;
}

export function readList(json: unknown, what: string, length?: number): readonly unknown[] {
  if (!Array.isArray(json)) expected(`a list of ${what}`, json);
  if (length !== undefined && json.length !== length) {
    throw new FiatError(`expected ${length} ${what}, found ${json.length}`);
  }
  return json;
}

export function readIdentifier(json: unknown): string {
  return typeof json === "string" && /^[A-Za-z_]\w{0,254}$/.test(json) ? json : expected("an identifier", json);
}

export function isNumeral(json: unknown): json is string {
  return typeof json === "string" && /^-?(0x[0-9a-fA-F]{1,128}|0|[1-9]\d{0,154})$/.test(json);
}

export function readNumber(json: unknown): bigint {
  if (!isNumeral(json)) expected('a number such as "0x13"', json);
  return json.startsWith("-") ? -BigInt(json.slice(1)) : BigInt(json);
}

/** A shift count or the size of a carry. */
export function readBitCount(json: unknown): number {
  const count = Number.isInteger(json) ? (json as number) : isNumeral(json) ? Number(readNumber(json)) : -1;
  return count >= 0 && count <= MAX_TYPE_BITS ? count : expected(`a constant from 0 to ${MAX_TYPE_BITS}`, json);
}

export function readType(json: unknown): SizedType {
  const type = json as SizedType;
  const known = typeof json === "string" && /^[ui][1-9]\d*$/.test(json) && typeBits(type) <= MAX_TYPE_BITS;
  return known ? type : expected('a datatype such as "u64"', json);
}
