/** The mask registers. Each holds a comparison of two vectors that are still live, so none is ever spilled. */

import { FIRST_MASK } from "../../ir/kernel.js";
import { vector } from "../x86/listing.js";
import { VPCMPUQ } from "../x86/opcodes.js";
import type { VectorRegisters } from "./vector-registers.js";

/** k0 cannot steer an instruction. */
const MASKS = 7;
const BELOW = 1;

interface Held {
  readonly lower: number;
  readonly upper: number;
  readonly mask: number;
}

export class Masks {
  /** The latest last. */
  private held: readonly Held[] = [];

  constructor(private readonly vectors: VectorRegisters) {}

  forget(): void {
    this.held = [];
  }

  mark(): () => void {
    const { held } = this;
    return () => {
      this.held = held;
    };
  }

  /** The number of a mask that selects the lanes where `lower` is below `upper`. */
  below(lower: number, upper: number): number {
    const { vectors, held } = this;
    const known = held.find((each) => each.lower === lower && each.upper === upper);
    if (known) return known.mask;
    const mask = ((held.at(-1)?.mask ?? 0) % MASKS) + 1;
    vectors.emit(VPCMPUQ, vector(FIRST_MASK + mask), vector(vectors.load(lower)), vector(vectors.load(upper)), BELOW);
    this.held = [...held.slice(1 - MASKS), { lower, upper, mask }];
    return mask;
  }
}
