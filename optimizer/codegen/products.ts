/** Instructions for multiplications. */

import { INPUTS, NONE } from "../graph.js";
import { address, IMMEDIATE, RAX, RDX } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { shifted } from "./bits.js";
import { LowForm, NEVER } from "./plan.js";
import type { Site } from "./site.js";

/** y = x + (x << first), then optionally one more `lea`: (x or y) + (y << second). */
interface LeaRecipe {
  readonly first: number;
  readonly second?: number;
  readonly addsOriginal?: boolean;
}

export const LEA_RECIPES = new Map<number, LeaRecipe>();
for (const first of [1, 2, 3]) {
  const factor = 1 + (1 << first);
  for (const second of [1, 2, 3]) {
    LEA_RECIPES.set(1 + (factor << second), { first, second, addsOriginal: true });
    LEA_RECIPES.set(factor + (factor << second), { first, second, addsOriginal: false });
  }
}
for (const first of [1, 2, 3]) LEA_RECIPES.set(1 + (1 << first), { first });

export function multiplyLow(site: Site): void {
  const { flags, registers, listing, a, b, result } = site;
  if (site.plan.implicit[site.position] === RDX) {
    mulx(site);
    return;
  }
  if (!registers.isImmediate(b)) {
    flags.clobber();
    site.updateEither(x86.IMUL, a, b, result, false);
    return;
  }
  const recipe = LEA_RECIPES.get(registers.low32[b]);
  if (recipe && (recipe.second === undefined || site.form === LowForm.Lea || flags.anyBusy())) {
    const source = registers.load(a);
    const register = recipe.addsOriginal ? registers.take(result) : registers.takeOver(source, result);
    listing.add(x86.LEA, register, address(source, source, recipe.first));
    if (recipe.second)
      listing.add(x86.LEA, register, address(recipe.addsOriginal ? source : register, register, recipe.second));
    registers.define(result, register);
  } else {
    flags.clobber();
    const source = registers.source(a);
    const register = registers.takeOver(source, result);
    listing.add(x86.IMUL_BY, register, source, IMMEDIATE, registers.low32[b]);
    registers.define(result, register);
  }
}

export function multiplyWide(site: Site): void {
  const { registers, a, count, result: low, second: high } = site;
  const implicit = site.plan.implicit[site.position];
  if (implicit === RDX) {
    mulx(site);
  } else if (implicit === RAX) {
    mul(site);
  } else {
    if (low !== NONE) registers.define(low, shifted(site, true, a, count, site.c, low, true, true));
    registers.define(high, shifted(site, false, a, 64 - count, site.d, high, true));
  }
}

function mulx(site: Site): void {
  const { plan, registers, listing, position, result: low, second: high } = site;
  const multiplier = plan.multiplier[position];
  const other = multiplier === site.a ? site.b : site.a;
  if (registers.holder[RDX] !== multiplier) {
    registers.clear(RDX, other);
    registers.moveInto(RDX, multiplier);
    registers.define(multiplier, RDX);
    if (diesInRun(site, multiplier)) registers.keepOnlyCopy(multiplier);
  }
  registers.lock(RDX);
  const source = other === multiplier ? RDX : registers.source(other);
  const first = registers.takeOver(source, low === NONE ? high : low);
  if (low === NONE) {
    listing.add(x86.MULX, first, first, source);
    registers.define(high, first);
    return;
  }
  const next = plan.nextProduct[position];
  const replaced = next === NEVER || plan.multiplier[next] !== multiplier;
  const second = replaced && first !== RDX ? registers.takeOver(RDX, high) : registers.take(high);
  listing.add(x86.MULX, second, first, source);
  registers.define(low, first);
  registers.define(high, second);
}

/** Whether the multiplier is never read after the multiplications that keep it in rdx. */
function diesInRun({ plan, registers, position }: Site, multiplier: number): boolean {
  let use = registers.nextUse[multiplier];
  for (let at = plan.nextProduct[position]; at === use && at !== NEVER; at = plan.nextProduct[at]) {
    if (plan.multiplier[at] !== multiplier || plan.implicit[at] !== RDX) return false;
    use = plan.useAfter[at * INPUTS + plan.multiplierInput[at]];
  }
  return use === NEVER;
}

function mul(site: Site): void {
  const { flags, plan, registers, listing, result: low, second: high } = site;
  flags.clobber();
  const planned = plan.multiplier[site.position];
  const multiplier = registers.holder[RAX] === site.a ? site.a : registers.holder[RAX] === site.b ? site.b : planned;
  const other = multiplier === site.a ? site.b : site.a;
  const inPlace = registers.holder[RAX] === multiplier;
  registers.lock(RAX);
  registers.lock(RDX);
  registers.clear(RAX, inPlace ? NONE : other);
  if (!inPlace) registers.moveInto(RAX, multiplier);
  const readsRdx = other !== multiplier && registers.holder[RDX] === other;
  registers.clear(RDX, NONE);
  listing.add(x86.MUL, other === multiplier ? RAX : readsRdx ? RDX : registers.source(other));
  registers.define(low, RAX);
  registers.define(high, RDX);
}
