/** How far each search of an unfinished run has come. A run that ends by itself removes its checkpoints. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { canonical, programSchema, stringify } from "../../ir/json.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { reasonOf } from "../../system/failure.js";
import { prepareWorkFolder, WORK_FOLDER } from "../../system/transaction.js";
import { frameOf, type KernelJob } from "../recipe.js";
import { sha256 } from "../store/format.js";
import type { Setting } from "./improve.js";

const checkpointSchema = z.object({
  version: z.literal(1),
  /** A hash of what is searched for. */
  problem: z.string(),
  /** The seconds of the budget that are used. */
  spent: z.number().min(0),
  /** Whether the outcome is in the store. */
  finished: z.boolean(),
  history: z.array(z.tuple([z.number(), z.number()]).readonly()),
  best: z.object({ state: z.unknown(), program: programSchema, hint: z.unknown().optional() }).optional(),
});

export type Checkpoint = Omit<z.infer<typeof checkpointSchema>, "version" | "problem">;

export const checkpointPath = (folder: string, cpu: string, symbol: string, set: InstructionSet): string =>
  join(folder, WORK_FOLDER, `${symbol}.${set}.${cpu}.json`);

export class CheckpointFile {
  private readonly path: string;
  /** The first is this job's. A search goes on just as well with the red zone or without it. */
  private readonly problems: readonly string[];
  private warned = false;

  constructor(
    private readonly setting: Setting,
    job: KernelJob,
    set: InstructionSet,
  ) {
    const frame = frameOf(job);
    this.path = checkpointPath(setting.folder, setting.cpu, job.symbol, set);
    this.problems = [frame, { ...frame, redZone: !frame.redZone }].map((each) =>
      sha256(canonical([job.contract, each])),
    );
  }

  /** One that is damaged, or is of another problem, counts as none. */
  read(): Checkpoint {
    try {
      const checkpoint = checkpointSchema.parse(JSON.parse(readFileSync(this.path, "utf8")));
      if (this.problems.includes(checkpoint.problem)) return checkpoint;
    } catch {
      // The search begins from the stored results.
    }
    return { spent: 0, finished: false, history: [] };
  }

  /** A search is worth more than its checkpoint, so a failure does not end it. */
  write(checkpoint: Checkpoint): void {
    try {
      prepareWorkFolder(this.setting.folder);
      writeFileAtomic.sync(this.path, stringify({ ...checkpoint, version: 1, problem: this.problems[0] }));
    } catch (error) {
      if (!this.warned) this.setting.events.warn(`No checkpoint is kept: ${reasonOf(error)}`);
      this.warned = true;
    }
  }
}
