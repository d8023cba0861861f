/**
 * The prologue and the epilogue. From rsp upwards the frame holds spilled vectors, spilled words and, under Win64, saved
 * xmm registers. The checker cannot follow `and rsp`, so vectors move unaligned. They are aligned if the caller's rsp was.
 */

import type { Frame } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { NONE } from "../graph.js";
import { IMMEDIATE, RBP, RSP, Tag, tagged, vector } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { CONVENTIONS } from "./conventions.js";
import type { Site } from "./site.js";

const RED_ZONE_SLOTS = 16;
const WINDOWS_PAGE = 4096;

const roundUp = (bytes: number, unit: number): number => unit * Math.ceil(bytes / unit);

export function addFrame({ graph, listing, registers, vectors }: Site, frame: Frame): void {
  const { calleeSaved, saved, slots } = registers;
  const { convention, framePointer, redZone } = frame;
  const toSave = vectors.used & CONVENTIONS[convention].savedVectors;
  const kept = toSave === 0 ? [] : [...Array(vectors.count).keys()].filter((register) => (toSave >> register) & 1);
  const isWide = vectors.slots > 0 || kept.length > 0;
  const below = redZone && convention === "sysv" && !isWide ? Math.min(slots, RED_ZONE_SLOTS) : 0;
  const pushed = 8 * saved + (framePointer ? 8 : 0);
  const spills = graph.vectorBytes * vectors.slots + 8 * (slots - below);
  const keptAt = roundUp(spills, 16);
  const reserved = isWide ? roundUp(keptAt + 16 * kept.length + pushed + 8, graph.vectorBytes) - pushed - 8 : spills;
  if (convention === "win64" && isWide && reserved >= WINDOWS_PAGE) {
    throw badInput(`the code needs ${reserved} bytes of stack, and a Win64 frame must be less than a page`);
  }
  listing.slotsAt = graph.vectorBytes * vectors.slots - 8 * below;
  listing.returnAddressAt = reserved + pushed;
  if (graph.hasVectors) listing.addSized(x86.VZEROUPPER, 16, NONE);
  const placeOf = (i: number) => tagged(Tag.VectorSlot, keptAt + 16 * i);
  for (let i = 0; i < kept.length; i++) {
    const last = kept.length - 1 - i;
    listing.prepend(x86.VMOVDQU_STORE, placeOf(last), vector(kept[last]), 0, 16);
    listing.addSized(x86.VMOVDQU, 16, vector(kept[i]), placeOf(i));
  }
  if (reserved > 0) {
    listing.prepend(x86.SUB, RSP, IMMEDIATE, reserved);
    listing.add(x86.ADD, RSP, IMMEDIATE, NONE, reserved);
  }
  for (let i = saved - 1; i >= 0; i--) {
    listing.prepend(x86.PUSH, calleeSaved[i]);
    listing.add(x86.POP, calleeSaved[i]);
  }
  if (framePointer) {
    listing.prepend(x86.MOV, RBP, RSP);
    listing.prepend(x86.PUSH, RBP);
    listing.add(x86.POP, RBP);
  }
  listing.add(x86.RET, NONE);
}
