/** Random changes to a candidate. */

import { type Candidate, EXTENDED, MOST_SAVED_REGISTERS } from "../candidate.js";
import { type Graph, Kind, NONE } from "../graph.js";
import type { Random } from "../random.js";
import { formGroups, formOf, type Options, optionsOf, withForm } from "./choices.js";
import { Mover } from "./moves.js";
import { sparesFlags } from "./schedule.js";

enum Mutation {
  /** One node moves between its last predecessor and its first successor. */
  Slide,
  /** One node moves any distance, and takes along what is tied to it. */
  Drag,
  /** So do a few neighbouring nodes. */
  Block,
  /** So does a carry chain or a sum, with the products that feed it. */
  Group,
  Switch,
  Form,
  /** All nodes of one kind take the same form. */
  EveryForm,
  /** A stretch of additions all take, or all give up, `adcx` and `adox`. */
  Extend,
  Registers,
}

const WEIGHTS: Record<Mutation, number> = {
  [Mutation.Slide]: 30,
  [Mutation.Drag]: 14,
  [Mutation.Block]: 20,
  [Mutation.Group]: 6,
  [Mutation.Switch]: 18,
  [Mutation.Form]: 9,
  [Mutation.EveryForm]: 1,
  [Mutation.Extend]: 4,
  [Mutation.Registers]: 2,
};
const LOTTERY: Mutation[] = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(Number(kind)));
const LONGEST_BLOCK = 8;
const LONGEST_STRETCH = 40;
const LONGEST_MOVE = 80;

export class Mutator {
  private readonly mover: Mover;
  private readonly options: readonly Options[];
  private readonly switchable: readonly number[];
  private readonly reformable: readonly number[];
  private readonly groups: readonly (readonly number[])[];
  private readonly formGroups: ReturnType<typeof formGroups>;
  private readonly harmless: readonly boolean[];

  constructor(
    private readonly graph: Graph,
    adx: boolean,
    private readonly random: Random,
  ) {
    const nodes = Array.from({ length: graph.nodes }, (_, node) => node);
    this.mover = new Mover(graph);
    this.options = nodes.map((node) => optionsOf(graph, node, adx));
    this.switchable = nodes.filter((node) => this.options[node].switches.length > 0);
    this.reformable = nodes.filter((node) => this.options[node].forms.length > 1);
    this.formGroups = formGroups(graph, adx);
    this.harmless = nodes.map((node) => sparesFlags(graph, node, adx));
    const products = (node: number) =>
      graph.predecessors[node].filter((other) => graph.kind[other] === Kind.MultiplyWide);
    const groups = [...graph.chains, ...graph.sums.map((sum) => sum.nodes)];
    this.groups = [...groups, ...groups.map((group) => [...group, ...group.flatMap(products)])];
  }

  mutate(candidate: Candidate): void {
    const { graph, random } = this;
    const { order, choices } = candidate;
    const mutation = graph.nodes === 0 ? Mutation.Registers : random.pick(LOTTERY);
    if (mutation <= Mutation.Group) this.mover.survey(order);
    switch (mutation) {
      case Mutation.Slide:
        this.slide(order, random.below(graph.nodes));
        break;
      case Mutation.Drag:
        this.drag(order, [random.below(graph.nodes)]);
        break;
      case Mutation.Block: {
        const first = random.below(graph.nodes);
        this.drag(order, [...order.subarray(first, first + 1 + this.distance(LONGEST_BLOCK))]);
        break;
      }
      case Mutation.Group:
        if (this.groups.length > 0) this.drag(order, random.pick(this.groups));
        break;
      case Mutation.Switch:
        if (this.switchable.length > 0) {
          const node = random.pick(this.switchable);
          choices[node] ^= random.pick(this.options[node].switches);
        }
        break;
      case Mutation.Form:
        if (this.reformable.length > 0) {
          const node = random.pick(this.reformable);
          const others = this.options[node].forms.filter((form) => form !== formOf(choices[node]));
          choices[node] = withForm(choices[node], random.pick(others));
        }
        break;
      case Mutation.EveryForm:
        if (this.formGroups.length > 0) {
          const { form, nodes } = random.pick(this.formGroups);
          for (const node of nodes) choices[node] = withForm(choices[node], form);
        }
        break;
      case Mutation.Extend: {
        const first = random.below(graph.nodes);
        const bit = ~choices[order[first]] & EXTENDED;
        for (const node of order.subarray(first, first + 1 + this.distance(LONGEST_STRETCH))) {
          choices[node] = (choices[node] & ~EXTENDED) | bit;
        }
        break;
      }
      case Mutation.Registers:
        candidate.savedRegisters = random.below(MOST_SAVED_REGISTERS + 1);
        break;
    }
  }

  /** From 1 to `limit`, each order of magnitude being as likely. */
  private distance(limit: number): number {
    return Math.floor((limit + 1) ** this.random.fraction());
  }

  private slide(order: Int32Array, node: number): void {
    const { graph, mover, random } = this;
    const position = mover.positionOf[node];
    const before = position - mover.last(graph.predecessors[node]) - 1;
    const after = mover.first(graph.successors[node]) - position - 1;
    if (before + after === 0) return;
    const later = before === 0 || (after > 0 && random.chance(0.5));
    const room = later ? after : before;
    const distance = random.chance(0.15) ? room : this.distance(room);
    const target = later ? position + 1 + distance : position - distance;
    mover.move(order, [node], this.landing([node], target, later ? -1 : 1));
  }

  private drag(order: Int32Array, nodes: readonly number[]): void {
    const { graph, mover, random } = this;
    const later = random.chance(0.5);
    const distance = this.distance(Math.min(LONGEST_MOVE, graph.nodes));
    const target = later
      ? Math.min(graph.nodes, mover.last(nodes) + 1 + distance)
      : Math.max(0, mover.first(nodes) - distance);
    mover.move(order, nodes, this.landing(nodes, target, later ? 1 : -1));
  }

  /** Nodes that overwrite the flags mostly go on to the nearest place where no carry is live. */
  private landing(nodes: readonly number[], target: number, step: number): number {
    const { graph, mover, random } = this;
    if (nodes.every((node) => this.harmless[node])) return target;
    const shares = nodes.every((node) => this.harmless[node] || graph.chainOf[node] !== NONE);
    if (random.chance(shares ? 0.6 : 0.15)) return target;
    let landing = target;
    while (mover.carryLive[landing]) landing += step;
    return landing;
  }
}
