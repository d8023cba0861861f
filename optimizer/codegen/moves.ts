/** The code of copies and of stores, in either class of register. */

import { Kind, NONE, overwrites, storeBytes } from "../graph.js";
import { IMMEDIATE, memory, vector } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import type { Site } from "./site.js";

const VECTOR_STORES = new Map([
  [Kind.StoreVector4, x86.VMOVD_STORE],
  [Kind.StoreVector8, x86.VMOVQ_STORE],
  [Kind.StoreHigh, x86.VEXTRACTI128],
]);

export function copy(site: Site): void {
  const { a, result } = site;
  const registers = site.classOf(a);
  const isLast = registers.dies(a) && registers.registerOf[a] !== NONE && registers.liveness.dependants[a] === 0;
  registers.define(result, isLast ? registers.registerOf[a] : registers.copy(a, result));
}

/** Where the store goes. Each live input that it could overwrite is loaded first, so all code is safe in place. */
function target(site: Site, inPlace: boolean): number {
  const { graph, registers, node, b: pointer, count: offset } = site;
  const place = memory(registers.load(pointer), offset);
  for (const element of graph.elements) {
    if (!registers.dies(element) && overwrites(graph, node, element, inPlace)) site.classOf(element).rescue(element);
  }
  return place;
}

export function store(site: Site, inPlace: boolean): void {
  const { graph, registers, a: value } = site;
  const source = registers.isImmediate(value) ? IMMEDIATE : registers.load(value);
  const immediate = source === IMMEDIATE ? registers.low32[value] : 0;
  site.listing.addSized(x86.MOV, storeBytes(graph, site.node), target(site, inPlace), source, NONE, immediate);
}

export function storeVector(site: Site, inPlace: boolean): void {
  const { kind: kinds, vectorBytes } = site.graph;
  const kind = kinds[site.node];
  const source = vector(site.vectors.load(site.a));
  const size = kind === Kind.StoreVector || kind === Kind.StoreHigh ? vectorBytes : 16;
  const opcode = x86.opcodeAt(VECTOR_STORES.get(kind) ?? x86.VMOVDQU_STORE, vectorBytes);
  site.listing.addSized(opcode, size, target(site, inPlace), source, NONE, 1);
}
