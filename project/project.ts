/** A manifest with its recipes. */

import { stringify } from "../ir/json.js";
import type { Frame } from "../ir/kernel.js";
import { primitives } from "../primitives/index.js";
import { inOrder } from "../system/concurrently.js";
import { fieldRecipe } from "./field-recipe.js";
import type { Entry, Manifest } from "./manifest/manifest.js";
import { errorAt } from "./manifest/toml.js";
import type { KernelJob, Recipe } from "./recipe.js";

export interface Part {
  /** Its place among the manifest's entries. */
  readonly index: number;
  readonly entry: Entry;
  readonly recipe: Recipe;
}

export class Project {
  private readonly loaded = new Map<number, Promise<Part>>();

  constructor(readonly manifest: Manifest) {}

  get folder(): string {
    return this.manifest.folder;
  }

  part(index: number): Promise<Part> {
    const entry = this.manifest.entries[index];
    const load = () => (entry.kind === "field" ? fieldRecipe(this.manifest, entry) : primitives[entry.name]());
    const part = this.loaded.get(index) ?? load().then((recipe) => ({ index, entry, recipe }));
    this.loaded.set(index, part);
    return part;
  }

  /** Also checks that they agree on the functions that they share. */
  async parts(): Promise<Part[]> {
    const parts = await inOrder([...this.manifest.entries.keys()], (index) => this.part(index));
    const identity = (job: KernelJob) => canonical([job.symbol, job.contract, frameOf(job), job.instructionSets]);
    const first = new Map<string, { job: KernelJob; entry: Entry }>();
    for (const { entry, recipe } of parts) {
      for (const job of recipe.jobs) {
        const other = first.get(job.symbol.toLowerCase()) ?? { job, entry };
        first.set(job.symbol.toLowerCase(), other);
        if (identity(other.job) === identity(job)) continue;
        const clash = `the table on line ${other.entry.line} has a different function named ${job.symbol}`;
        throw errorAt(this.manifest.path, entry.line, `${clash}; give a field another name`);
      }
    }
    return parts;
  }
}

export function frameOf(job: KernelJob): Frame {
  return job.frame ?? { convention: "sysv", framePointer: false, redZone: true };
}

export function needsPortable({ portable, instructionSets }: KernelJob): boolean {
  return portable ?? !(instructionSets.length > 0 && instructionSets.every((set) => set === "avx2"));
}

/** JSON text that does not depend on the order of members, or on whether integers were read back from a file. */
export function canonical(value: unknown): string {
  const sorted = (member: unknown): unknown => {
    if (Array.isArray(member)) return member.map(sorted);
    if (typeof member !== "object" || member === null) return member;
    const entries = Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, inner]) => [key, sorted(inner)]));
  };
  return stringify(sorted(value));
}

export function partsWith(parts: readonly Part[], symbols: readonly string[]): Part[] {
  return parts.filter(({ recipe }) => recipe.jobs.some(({ symbol }) => symbols.includes(symbol)));
}
