/** Instructions on 32-bit words, which clear the upper half of their result, and rotations of either size. */

import { Home, NONE } from "../graph.js";
import { address, IMMEDIATE, NO_REGISTER } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import type { Site } from "./site.js";

export enum RotateForm {
  /** `rorx` where there is one. */
  Usual,
  Ror,
}

/** A register or, for an element of four bytes, its place in memory. */
function halfSource({ graph, registers }: Site, value: number): number {
  if (graph.home[value] === Home.Constant) return IMMEDIATE;
  return graph.bytesOf[value] === 4 && !registers.isSpilled(value) ? registers.locate(value) : registers.load(value);
}

/** `result = a op b` modulo 2^32. */
export function halfUpdate(site: Site, opcode: number): void {
  const { flags, registers, listing, result } = site;
  const swaps = opcode !== x86.SUB && site.overwritesSecond(site.a, site.b);
  const a = swaps ? site.b : site.a;
  const b = swaps ? site.a : site.b;
  const source = halfSource(site, b);
  const immediate = source === IMMEDIATE ? registers.low32[b] : 0;
  const inRegisters = registers.registerOf[a] !== NONE && (source === IMMEDIATE || source === registers.registerOf[b]);
  if (opcode === x86.ADD && inRegisters && (!registers.dies(a) || flags.anyBusy())) {
    const base = registers.load(a);
    const register = registers.takeOver(base, result);
    listing.addSized(
      x86.LEA,
      4,
      register,
      address(base, source === IMMEDIATE ? NO_REGISTER : source, 0),
      NONE,
      immediate,
    );
    registers.define(result, register);
    return;
  }
  flags.clobber();
  const register = registers.destination(a, result);
  listing.addSized(opcode, 4, register, source, NONE, immediate);
  registers.define(result, register);
}

export function rotate(site: Site, size: number): void {
  const { flags, registers, listing, a, count, result } = site;
  if (site.adx && (site.form === RotateForm.Usual || flags.anyBusy())) {
    const source = size === 4 ? halfSource(site, a) : registers.source(a);
    const register = registers.takeOver(source, result);
    listing.addSized(x86.RORX, size, register, source, IMMEDIATE, count);
    registers.define(result, register);
  } else {
    flags.clobber();
    const register = registers.destination(a, result);
    listing.addSized(x86.ROR, size, register, IMMEDIATE, NONE, count);
    registers.define(result, register);
  }
}
