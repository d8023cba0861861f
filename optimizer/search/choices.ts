/** The choices that make a difference to each node. */

import { DROP, EXTENDED, FORM, FORM_SHIFT, KEEP, OTHER_FLAG, POOLED, SWAP } from "../candidate.js";
import { FunnelForm, LONGEST_SCALE, MaskForm, ShiftForm } from "../codegen/bits.js";
import { OTHER_FORM } from "../codegen/carries.js";
import { RotateForm } from "../codegen/halves.js";
import { LowForm, WideForm } from "../codegen/plan.js";
import { LEA_RECIPES } from "../codegen/products.js";
import { type Graph, Home, INPUTS, Kind, NONE, RESIDENT } from "../graph.js";
import { OPCODES } from "../x86/opcodes.js";

export interface Options {
  /** Bits of a choice that may be flipped. */
  readonly switches: readonly number[];
  /** The forms that the node may take. */
  readonly forms: readonly number[];
}

const COMMUTING = [
  Kind.Add,
  Kind.Add32,
  Kind.AddWide,
  Kind.MultiplyLow,
  Kind.MultiplyWide,
  Kind.And,
  Kind.Or,
  Kind.Xor,
  Kind.Select,
];

const ADDING = [Kind.Add, Kind.AddWide, Kind.FlagToWord, Kind.Funnel];

export function optionsOf(graph: Graph, node: number, adx: boolean): Options {
  const inputs = [...graph.inputs.subarray(node * INPUTS, (node + 1) * INPUTS)].filter((value) => value !== NONE);
  if (graph.kind[node] === Kind.Vector) {
    return { switches: OPCODES[graph.count[node] & 255].commutes ? [SWAP, KEEP] : [KEEP], forms: [0] };
  }
  const startsChain = graph.chains[graph.chainOf[node]]?.[0] === node;
  const adds = adx && ADDING.includes(graph.kind[node]);
  const switches = [
    ...(COMMUTING.includes(graph.kind[node]) ? [SWAP] : []),
    ...(inputs.some((value) => graph.home[value] !== Home.Nowhere) ? [KEEP, DROP] : []),
    ...(inputs.some((value) => graph.home[value] === Home.Constant) ? [POOLED] : []),
    ...(adds ? [EXTENDED] : []),
    ...(adds && (graph.chainOf[node] === NONE || startsChain) ? [OTHER_FLAG] : []),
  ];
  return { switches, forms: [0, ...otherForms(graph, node, adx)] };
}

export function formOf(choice: number): number {
  return (choice & FORM) >> FORM_SHIFT;
}

export function withForm(choice: number, form: number): number {
  return (choice & ~FORM) | (form << FORM_SHIFT);
}

/** For each kind of node and each of its forms, the nodes that can take it. */
export function formGroups(graph: Graph, adx: boolean): { form: number; nodes: number[] }[] {
  const groups = new Map<string, { form: number; nodes: number[] }>();
  for (let node = 0; node < graph.nodes; node++) {
    const others = graph.kind[node] < Kind.Vector ? otherForms(graph, node, adx) : [];
    for (const form of others.length > 0 ? [0, ...others] : []) {
      const key = `${graph.kind[node]} ${form}`;
      const group = groups.get(key) ?? { form, nodes: [] };
      groups.set(key, group);
      group.nodes.push(node);
    }
  }
  return [...groups.values()];
}

function otherForms(graph: Graph, node: number, adx: boolean): number[] {
  const count = graph.count[node];
  const when = (condition: boolean, form: number) => (condition ? [form] : []);
  switch (graph.kind[node]) {
    case Kind.Add:
      return when(graph.chainOf[node] === NONE, OTHER_FORM);
    case Kind.FlagToWord:
      return [OTHER_FORM];
    case Kind.MultiplyLow: {
      const factor = Number(graph.constants[graph.inputs[node * INPUTS + 1]]);
      return [...when(LEA_RECIPES.has(factor), LowForm.Lea), ...when(adx, LowForm.Mulx)];
    }
    case Kind.MultiplyWide:
      return [...when(adx, WideForm.Mul), ...when(count > 0, WideForm.Shifts)];
    case Kind.ShiftLeft:
      return [...when(adx, ShiftForm.Bmi), ...when(count <= LONGEST_SCALE, ShiftForm.Lea)];
    case Kind.ShiftRight:
      return when(adx, ShiftForm.Bmi);
    case Kind.Funnel:
      return [FunnelForm.Shld, FunnelForm.Apart, ...when(adx, FunnelForm.ApartBmi)];
    case Kind.Rotate32:
    case Kind.Rotate64:
      return when(adx, RotateForm.Ror);
    case Kind.Mask:
      return when(adx && ![8, 16, 32].includes(count), MaskForm.Bzhi);
    case Kind.Copy:
    case Kind.Hold:
      return [RESIDENT];
    default:
      return [];
  }
}
