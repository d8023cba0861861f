/** Instructions for shifts, masks and the bitwise operations. */

import { NONE, ZERO } from "../graph.js";
import { address, IMMEDIATE, NO_REGISTER } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { addRegisters } from "./carries.js";
import { halfUpdate } from "./halves.js";
import type { Site } from "./site.js";

/** The longest shift that `lea` can make. */
export const LONGEST_SCALE = 3;

export enum ShiftForm {
  Plain,
  /** `shlx` or `shrx`, which take the count in a register but leave the source and the flags alone. */
  Bmi,
  Lea,
}

export enum FunnelForm {
  Shrd,
  Shld,
  /** Two shifts and an addition. */
  Apart,
  ApartBmi,
}

export enum MaskForm {
  And,
  Bzhi,
}

/** Returns the register that holds the shifted value. `countValue` is the count as a constant. */
export function shifted(
  site: Site,
  left: boolean,
  value: number,
  count: number,
  countValue: number,
  result: number,
  bmi: boolean,
  preserve = false,
): number {
  const { flags, registers, listing } = site;
  if (site.adx && (bmi || flags.anyBusy())) {
    const amount = registers.load(countValue);
    const source = registers.source(value);
    const register = preserve ? registers.take(result) : registers.takeOver(source, result);
    listing.add(left ? x86.SHLX : x86.SHRX, register, source, amount);
    return register;
  }
  flags.clobber();
  const register = preserve ? registers.copy(value, result) : registers.destination(value, result);
  listing.add(left ? x86.SHL : x86.SHR, register, IMMEDIATE, NONE, count);
  return register;
}

export function halve({ flags, registers, listing, a, result, second: bit }: Site): void {
  flags.clobber();
  const register = registers.destination(a, result);
  listing.add(x86.SHR, register, IMMEDIATE, NONE, 1);
  registers.define(result, register);
  flags.setBoth(bit);
}

export function shift(site: Site, left: boolean): void {
  const { flags, registers, listing, a, count, result, form } = site;
  const sparesMove = registers.registerOf[a] !== NONE && !registers.dies(a);
  if (
    left &&
    count <= LONGEST_SCALE &&
    form !== ShiftForm.Bmi &&
    (form === ShiftForm.Lea || sparesMove || flags.anyBusy())
  ) {
    const source = registers.load(a);
    const register = registers.takeOver(source, result);
    listing.add(x86.LEA, register, count === 1 ? address(source, source, 0) : address(NO_REGISTER, source, count));
    registers.define(result, register);
  } else {
    const bmi = site.adx && (form === ShiftForm.Bmi || flags.anyBusy());
    registers.define(result, shifted(site, left, a, count, site.b, result, bmi));
    if (!bmi) flags.describe(result);
  }
}

export function funnel(site: Site): void {
  const { flags, registers, listing, a: low, b: high, count, result, form } = site;
  if (form >= FunnelForm.Apart) {
    const bmi = form === FunnelForm.ApartBmi;
    const lower = shifted(site, false, low, count, site.c, result, bmi);
    if (64 - count <= LONGEST_SCALE) listing.add(x86.LEA, lower, address(lower, registers.load(high), 64 - count));
    else addRegisters(site, lower, shifted(site, true, high, 64 - count, site.d, NONE, bmi));
    registers.define(result, lower);
    return;
  }
  flags.clobber();
  const leftward = form === FunnelForm.Shld;
  const source = registers.load(leftward ? low : high);
  const register = registers.destination(leftward ? high : low, result);
  listing.add(leftward ? x86.SHLD : x86.SHRD, register, source, IMMEDIATE, leftward ? 64 - count : count);
  registers.define(result, register);
}

export function mask(site: Site): void {
  const { flags, registers, listing, a, count, result } = site;
  if (count === 8 || count === 16 || count === 32) {
    const source = registers.locate(a);
    const register = registers.takeOver(source, result);
    registers.extend(register, source, count / 8);
    registers.define(result, register);
  } else if (site.adx && site.form === MaskForm.Bzhi) {
    flags.clobber();
    const amount = registers.load(site.c);
    const source = registers.source(a);
    const register = registers.takeOver(source, result);
    listing.add(x86.BZHI, register, source, amount);
    registers.define(result, register);
  } else {
    bitwise(site, x86.AND);
  }
}

export function bitwise(site: Site, opcode: number): void {
  site.flags.clobber();
  if (site.count === 32) halfUpdate(site, opcode);
  else site.updateEither(opcode, site.a, site.b, site.result);
  site.flags.setBoth(ZERO, ZERO);
  site.flags.describe(site.result);
}

/** `not` and `bswap`, which leave the flags alone. */
export function unary({ registers, listing, a, result }: Site, opcode: number, size: number): void {
  const register = registers.destination(a, result);
  listing.addSized(opcode, size, register);
  registers.define(result, register);
}
