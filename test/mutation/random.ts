/** Seeded choices, so that a seed replays a campaign. */

import { createHash } from "node:crypto";

export class Random {
  private pool = Buffer.alloc(0);
  private blocks = 0;

  constructor(private readonly seed: string) {}

  bytes(count: number): Buffer {
    if (this.pool.length < count) {
      this.pool = createHash("shake128", { outputLength: count + 4096 })
        .update(`${this.seed}/${this.blocks++}`)
        .digest();
    }
    const taken = this.pool.subarray(0, count);
    this.pool = this.pool.subarray(count);
    return taken;
  }

  below(limit: number): number {
    return this.bytes(4).readUInt32LE() % limit;
  }

  word(): bigint {
    return this.bytes(8).readBigUInt64LE();
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
