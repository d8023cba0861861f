/** Instructions for the nodes that read or write a carry. */

import { OTHER_FLAG } from "../candidate.js";
import { NONE, ZERO } from "../graph.js";
import { address, IMMEDIATE, NO_REGISTER } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { CARRY, OVERFLOW } from "../x86/opcodes.js";
import type { Site } from "./site.js";

/** For an addition without carries this is `lea`, and for `FlagToWord` it is `setcc`. */
export const OTHER_FORM = 1;

const extendedAdd = (flag: number): number => (flag === CARRY ? x86.ADCX : x86.ADOX);

export function add(site: Site): void {
  const { flags, a, b, c: carryIn, result, second: carryOut } = site;
  if (carryIn === NONE && carryOut === NONE && !site.extended) {
    plainAdd(site);
    return;
  }
  const flag = carryIn === NONE ? startChain(site) : continueChain(site, carryIn);
  if (flag !== NONE && (flag === OVERFLOW || site.extended || keepsOverflow(site))) {
    site.updateEither(extendedAdd(flag), a, b, result, false);
    flags.set(flag, carryOut);
  } else {
    site.updateEither(flag === NONE ? x86.ADD : x86.ADC, a, b, result);
    flags.setBoth(carryOut);
  }
}

/** Adds one register to another, for a node that takes several instructions. */
export function addRegisters(site: Site, target: number, source: number): void {
  const { flags, listing } = site;
  if (flags.anyBusy()) {
    listing.add(x86.LEA, target, address(target, source, 0));
    return;
  }
  const flag = startChain(site);
  listing.add(flag === NONE ? x86.ADD : extendedAdd(flag), target, source);
  if (flag !== NONE) flags.set(flag, NONE);
}

/** Whether another chain starts before this node's ends. */
function isOverlapped({ graph, plan, node, position, adx }: Site): boolean {
  const chain = graph.chainOf[node];
  return adx && chain !== NONE && plan.nextChain[position] < plan.chainEnd[chain];
}

function keepsOverflow(site: Site): boolean {
  return site.flags.isBusy(OVERFLOW) || (site.flags.isClear(OVERFLOW) && isOverlapped(site));
}

function continueChain({ flags }: Site, carryIn: number): number {
  if (flags.holding(carryIn) === NONE) flags.bringToCarry(carryIn);
  const flag = flags.holding(carryIn);
  flags.save(flag);
  return flag;
}

/** Finds a flag for a new chain and clears it. `NONE` means that a plain `add` will do. */
function startChain(site: Site): number {
  const { flags, registers, listing } = site;
  const alone = !flags.anyBusy() && !isOverlapped(site);
  if (!site.adx || (alone && !site.extended)) {
    flags.clobber();
    return NONE;
  }
  const other = (site.choice & OTHER_FLAG) !== 0;
  if (alone) {
    if (flags.isClear(CARRY)) return CARRY;
    if (flags.isClear(OVERFLOW) && site.graph.chainOf[site.node] === NONE) return OVERFLOW;
    if (!other && clearBothForFree(site)) return CARRY;
  } else if (!flags.anyBusy()) {
    if (!(flags.isClear(CARRY) && flags.isClear(OVERFLOW)) && !clearBothForFree(site)) clearBoth(site);
    return other ? OVERFLOW : CARRY;
  }
  const flag = flags.isBusy(CARRY) ? OVERFLOW : CARRY;
  flags.save(flag);
  if (flags.isClear(flag)) return flag;
  if (flag === CARRY) {
    listing.add(x86.CLC, NONE);
  } else {
    const scratch = registers.take(NONE);
    listing.addSized(x86.MOV, 4, scratch, IMMEDIATE, NONE, 1);
    listing.addSized(x86.DEC, 4, scratch);
    if (registers.registerOf[ZERO] === NONE && !registers.dies(ZERO)) registers.define(ZERO, scratch);
  }
  flags.set(flag, ZERO);
  return flag;
}

/**
 * `xor` clears both flags without waiting for anything, and leaves a zero for the ends of the chains. With no register
 * to spare, it can still go before a `mulx` and use one that the product overwrites.
 */
function clearBothForFree(site: Site): boolean {
  const { flags, registers, listing, a, b } = site;
  if (registers.registerOf[ZERO] !== NONE || registers.hasSpare()) {
    const register = registers.registerOf[ZERO] === NONE ? registers.take(NONE) : registers.registerOf[ZERO];
    listing.addSized(x86.XOR, 4, register, register);
    if (!registers.dies(ZERO) || a === ZERO || b === ZERO) registers.define(ZERO, register);
  } else {
    const register = listing.overwrittenByLastMulx();
    if (register === NONE) return false;
    listing.addSized(x86.XOR, 4, register, register);
    listing.swapLastTwo();
  }
  flags.setBoth(ZERO, ZERO);
  return true;
}

function clearBoth({ flags, registers, listing, a, b }: Site): void {
  const operand = registers.load(registers.registerOf[a] === NONE ? b : a);
  listing.add(x86.TEST, operand, operand);
  flags.setBoth(ZERO, ZERO);
}

function plainAdd(site: Site): void {
  const { flags, registers, listing, result } = site;
  const swaps = site.overwritesSecond(site.a, site.b);
  const a = swaps ? site.b : site.a;
  const b = swaps ? site.a : site.b;
  const ready = registers.registerOf[a] !== NONE && (registers.registerOf[b] !== NONE || registers.isImmediate(b));
  if (!flags.anyBusy() && !(ready && (!registers.dies(a) || site.form === OTHER_FORM))) {
    flags.clobber();
    site.update(x86.ADD, a, b, result);
    return;
  }
  const base = registers.load(a);
  const index = registers.isImmediate(b) ? NO_REGISTER : registers.load(b);
  const register = registers.takeOver(registers.dies(a) ? base : index, result);
  listing.add(x86.LEA, register, address(base, index, 0), NONE, index === NO_REGISTER ? registers.low32[b] : 0);
  registers.define(result, register);
}

export function addWide(site: Site): void {
  const { flags, registers, result: low, second: high } = site;
  const flag = startChain(site);
  const plain = flag === NONE;
  const lowSwaps = site.overwritesSecond(site.a, site.b);
  const lowTarget = lowSwaps ? site.b : site.a;
  const lowAddend = lowSwaps ? site.a : site.b;
  const source = plain ? registers.sourceOrImmediate(lowAddend) : registers.source(lowAddend);
  const readAgain = lowTarget === site.c || lowTarget === site.d;
  const register = readAgain ? registers.copy(lowTarget, low) : registers.destination(lowTarget, low);
  site.apply(plain ? x86.ADD : extendedAdd(flag), register, source, lowAddend);
  registers.define(low, register);
  site.updateEither(plain ? x86.ADC : extendedAdd(flag), site.c, site.d, high, plain);
  if (!plain) flags.set(flag, NONE);
}

export function subtract(site: Site): void {
  const { flags, registers, listing, a, b, c: borrowIn, result, second: borrowOut } = site;
  if (borrowIn !== NONE && a === ZERO && b === ZERO) {
    // A mask. The borrow comes out as it went in.
    flags.bringToCarry(borrowIn);
    flags.save(OVERFLOW);
    if (borrowOut !== NONE) flags.save(CARRY);
    const register = registers.take(result);
    listing.add(x86.SBB, register, register);
    registers.define(result, register);
    flags.setBoth(borrowOut === NONE ? borrowIn : borrowOut);
    return;
  }
  if (borrowIn !== NONE) flags.bringToCarry(borrowIn);
  flags.clobber();
  if (borrowIn !== NONE) {
    site.update(x86.SBB, a, b, result);
  } else if (result === NONE) {
    const source = registers.sourceOrImmediate(b);
    site.apply(x86.CMP, registers.load(a), source, b);
  } else if (a === ZERO) {
    const register = registers.destination(b, result);
    listing.add(x86.NEG, register);
    registers.define(result, register);
  } else {
    site.update(x86.SUB, a, b, result);
  }
  flags.setBoth(borrowOut);
}

export function flagToWord(site: Site): void {
  const { flags, registers, listing, c: carry, result } = site;
  const flag = flags.holding(carry);
  if (flag === NONE) {
    registers.define(result, registers.destination(carry, result));
    return;
  }
  const register = registers.destination(ZERO, result);
  if (site.form === OTHER_FORM || flags.isBusy(flag)) {
    listing.addSized(flag === CARRY ? x86.SETC : x86.SETO, 1, register);
  } else if (flag === OVERFLOW || site.extended || keepsOverflow(site)) {
    listing.add(extendedAdd(flag), register, register);
    flags.set(flag, NONE);
  } else {
    listing.add(x86.ADC, register, IMMEDIATE, NONE, 0);
    flags.setBoth(NONE);
  }
  registers.define(result, register);
}

export function select(site: Site): void {
  const { flags, a: ifZero, b: otherwise, c: condition, result } = site;
  const flag = flags.holding(condition);
  if (flag === NONE) flags.test(condition);
  if (site.overwritesSecond(ifZero, otherwise)) {
    site.update(flag === NONE ? x86.CMOVZ : flag === CARRY ? x86.CMOVNC : x86.CMOVNO, otherwise, ifZero, result, false);
  } else {
    site.update(flag === NONE ? x86.CMOVNZ : flag === CARRY ? x86.CMOVC : x86.CMOVO, ifZero, otherwise, result, false);
  }
}
