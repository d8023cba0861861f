/** How far each search of an unfinished run has come. A run that ends by itself removes its checkpoints. */

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { note } from "../../cli/output.js";
import { programSchema, stringify } from "../../ir/json.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { reasonOf } from "../../system/failure.js";
import { writeAtomically } from "../../system/files.js";
import { prepareWorkFolder, WORK_FOLDER } from "../folder.js";
import { canonical, frameOf } from "../project.js";
import type { KernelJob } from "../recipe.js";
import { sha256 } from "../store/store.js";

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
  private readonly problem: string;
  private warned = false;

  constructor(
    private readonly folder: string,
    cpu: string,
    job: KernelJob,
    set: InstructionSet,
  ) {
    this.path = checkpointPath(folder, cpu, job.symbol, set);
    this.problem = sha256(canonical([job.contract, frameOf(job)]));
  }

  /** One that is damaged, or is of another problem, counts as none. */
  read(): Checkpoint {
    try {
      const checkpoint = checkpointSchema.parse(JSON.parse(readFileSync(this.path, "utf8")));
      if (checkpoint.problem === this.problem) return checkpoint;
    } catch {
      // The search begins from the stored results.
    }
    return { spent: 0, finished: false, history: [] };
  }

  /** A search is worth more than its checkpoint, so a failure does not end it. */
  write(checkpoint: Checkpoint): void {
    try {
      prepareWorkFolder(this.folder);
      writeAtomically([{ path: this.path, text: stringify({ ...checkpoint, version: 1, problem: this.problem }) }]);
    } catch (error) {
      if (!this.warned) note(`No checkpoint is kept: ${reasonOf(error)}`);
      this.warned = true;
    }
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
