/** Random changes to a stretch of a candidate. */

import { type Candidate, EXTENDED, MOST_SAVED_REGISTERS } from "../candidate.js";
import { type Graph, Kind, NONE } from "../graph.js";
import type { Random } from "../random.js";
import { formOf, type Options, optionsOf, withForm } from "./choices.js";
import { Mover } from "./moves.js";
import { sparesFlags } from "./schedule.js";
import type { Stretch } from "./space.js";

enum Mutation {
  /** One node moves between its last predecessor and its first successor. */
  Slide,
  /** One node moves any distance, and takes along what is tied to it. */
  Drag,
  /** So do a few neighbouring nodes. */
  Block,
  /** So does a carry chain or a sum, perhaps with the products that feed it. */
  Group,
  Switch,
  Form,
  /** All nodes of one kind take the same form. */
  EveryForm,
  /** Neighbouring additions, or those of a chain, all take or all give up `adcx` and `adox`. */
  Extend,
  Registers,
}

const WEIGHTS: Record<Mutation, number> = {
  [Mutation.Slide]: 34,
  [Mutation.Drag]: 14,
  [Mutation.Block]: 12,
  [Mutation.Group]: 4,
  [Mutation.Switch]: 22,
  [Mutation.Form]: 6,
  [Mutation.EveryForm]: 1,
  [Mutation.Extend]: 4,
  [Mutation.Registers]: 1,
};
const LOTTERY: Mutation[] = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(Number(kind)));
const LONGEST_BLOCK = 8;
const LONGEST_RUN = 40;
const LONGEST_MOVE = 80;
/** How many nodes are drawn in search of one that a mutation applies to. */
const DRAWS = 8;

export class Mutator {
  private readonly mover: Mover;
  private readonly options: readonly Options[];
  private readonly harmless: readonly boolean[];
  /** Of the mutation in hand. */
  private order!: Int32Array;
  private stretch!: Stretch;
  private random!: Random;

  constructor(
    private readonly graph: Graph,
    adx: boolean,
  ) {
    const nodes = Array.from({ length: graph.nodes }, (_, node) => node);
    this.mover = new Mover(graph);
    this.options = nodes.map((node) => optionsOf(graph, node, adx));
    this.harmless = nodes.map((node) => graph.kind[node] >= Kind.Vector || sparesFlags(graph, node, adx));
  }

  mutate(candidate: Candidate, stretch: Stretch, random: Random): void {
    const { graph, options } = this;
    const { order, choices } = candidate;
    this.order = order;
    this.stretch = stretch;
    this.random = random;
    const mutation = graph.nodes === 0 ? Mutation.Registers : random.pick(LOTTERY);
    if (mutation <= Mutation.Group) this.mover.survey(order, stretch);
    switch (mutation) {
      case Mutation.Slide:
        this.slide(order[this.position()]);
        break;
      case Mutation.Drag:
        this.drag([order[this.position()]]);
        break;
      case Mutation.Block:
        this.drag(this.run(LONGEST_BLOCK));
        break;
      case Mutation.Group: {
        const group = this.group();
        const products = (node: number) =>
          graph.predecessors[node].filter((other) => graph.kind[other] === Kind.MultiplyWide);
        const nodes = random.chance(0.5) ? group : [...group, ...group.flatMap(products)];
        this.drag(nodes.filter((node) => this.mover.positionOf[node] !== NONE));
        break;
      }
      case Mutation.Switch: {
        const node = this.draw((node) => options[node].switches.length > 0);
        choices[node] ^= random.pick(options[node].switches) ?? 0;
        break;
      }
      case Mutation.Form:
      case Mutation.EveryForm: {
        const node = this.draw((node) => options[node].forms.length > 1);
        const form = random.pick(options[node].forms.filter((form) => form !== formOf(choices[node]))) ?? 0;
        for (const other of mutation === Mutation.Form ? [node] : order.subarray(stretch.from, stretch.to)) {
          const suits = graph.kind[other] === graph.kind[node] && options[other].forms.includes(form);
          if (suits) choices[other] = withForm(choices[other], form);
        }
        break;
      }
      case Mutation.Extend: {
        this.mover.survey(order, stretch);
        const nodes = random.chance(0.5) ? this.run(LONGEST_RUN) : this.group();
        const bit = ~choices[nodes[0]] & EXTENDED;
        for (const node of nodes) {
          if (this.mover.positionOf[node] !== NONE) choices[node] = (choices[node] & ~EXTENDED) | bit;
        }
        break;
      }
      case Mutation.Registers:
        if (stretch.to - stretch.from === graph.nodes)
          candidate.savedRegisters = random.below(MOST_SAVED_REGISTERS + 1);
        break;
    }
  }

  private position(): number {
    return this.stretch.from + this.random.below(this.stretch.to - this.stretch.from);
  }

  /** A node of the stretch, if possible one that `suits`. */
  private draw(suits: (node: number) => boolean): number {
    let node = this.order[this.position()];
    for (let i = 1; i < DRAWS && !suits(node); i++) node = this.order[this.position()];
    return node;
  }

  private run(longest: number): number[] {
    const first = this.position();
    const end = Math.min(this.stretch.to, first + 1 + this.distance(longest));
    const nodes: number[] = [];
    for (let position = first; position < end; position++) nodes.push(this.order[position]);
    return nodes;
  }

  /** A chain or a sum that reaches into the stretch. */
  private group(): readonly number[] {
    const { chains, chainOf, sums, sumOf } = this.graph;
    const node = this.draw((node) => chainOf[node] !== NONE || sumOf[node] !== NONE);
    return chainOf[node] !== NONE ? chains[chainOf[node]] : sumOf[node] !== NONE ? sums[sumOf[node]].nodes : [node];
  }

  /** From 1 to `limit`, each order of magnitude being as likely. */
  private distance(limit: number): number {
    return Math.floor((limit + 1) ** this.random.fraction());
  }

  private slide(node: number): void {
    const { graph, mover, random, stretch } = this;
    const position = mover.positionOf[node];
    const before = position - mover.last(graph.predecessors[node], stretch.from - 1) - 1;
    const after = mover.first(graph.successors[node], stretch.to) - position - 1;
    if (before + after === 0) return;
    const later = before === 0 || (after > 0 && random.chance(0.5));
    const room = later ? after : before;
    const distance = random.chance(0.15) ? room : this.distance(room);
    const target = later ? position + 1 + distance : position - distance;
    mover.move(this.order, [node], this.landing([node], target, later ? -1 : 1));
  }

  private drag(nodes: readonly number[]): void {
    const { mover, random, stretch } = this;
    const later = random.chance(0.5);
    const distance = this.distance(Math.min(LONGEST_MOVE, stretch.to - stretch.from));
    const target = later
      ? Math.min(stretch.to, mover.last(nodes) + 1 + distance)
      : Math.max(stretch.from, mover.first(nodes) - distance);
    mover.move(this.order, nodes, this.landing(nodes, target, later ? 1 : -1));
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
