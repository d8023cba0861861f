/** Builds a driver in each of its implementations, runs it, and holds its answers against their models. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inOrder } from "../../system/concurrently.js";
import { notCertified } from "../../system/failure.js";
import type { TextFile } from "../../system/files.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { runTool } from "../../toolchain/tool.js";
import { answersIn, type Calls, mismatch, questions } from "./protocol.js";

/** A driver takes the paths of the questions and of the answers, and prints the name of the implementation in use. */
export interface Driver extends Calls {
  /** For messages: what is tested, and its function that names the implementation. */
  readonly subject: string;
  readonly reporter: string;
  /** The sources of both. */
  readonly files: readonly TextFile[];
}

export interface DriverBuild {
  /** For messages. */
  readonly name: string;
  /** What the driver must print. */
  readonly reported: string;
  /** Makes the executable `program` from the files in `folder`, which all builds share. Gives the reason if it cannot. */
  build(folder: string, program: string): Promise<string | undefined>;
}

/** A fused kernel of hundreds of products is one function of several megabytes. */
export const BUILD_LIMITS = { cpuSeconds: 600, wallSeconds: 3600, memoryBytes: 16 * 2 ** 30 };

/** Fails as "not-certified" on a wrong answer. */
export function examine(driver: Driver, builds: readonly DriverBuild[]): Promise<void> {
  const { subject, reporter, files, calls } = driver;
  return withTemporaryFolder(async (folder) => {
    for (const { path, text } of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const asked = join(folder, "questions");
    writeFileSync(asked, questions(driver));
    const confirmed: Buffer[] = [];
    const tryOne = async ([i, { name, reported, build }]: [number, DriverBuild]) => {
      const [program, answered] = [join(folder, `program${i}`), join(folder, `answers${i}`)];
      const failure = (reason: string) =>
        notCertified(`${subject} fails its self-test in the implementation ${name}: ${reason}`);
      const unbuilt = await build(folder, program);
      if (unbuilt !== undefined) throw failure(unbuilt.replaceAll(`${folder}/`, "").split("\n", 13).join("\n"));
      const ran = await runTool(program, [asked, answered], folder, { ...BUILD_LIMITS, cpuSeconds: 60 });
      if (!existsSync(answered)) throw failure(`the test program does not start\n${ran.output}`);
      const bytes = readFileSync(answered);
      const wrong = !confirmed.some((known) => known.equals(bytes)) && mismatch(driver, answersIn(bytes, calls));
      if (wrong) throw failure(wrong);
      if (!ran.succeeded || ran.output !== reported) throw failure(`${reporter} gives "${ran.output}"`);
      confirmed.push(bytes);
    };
    // After a failure, the folder cannot be removed while another build still writes to it.
    const started: Promise<void>[] = [];
    const start = (entry: [number, DriverBuild]) => started[started.push(tryOne(entry)) - 1];
    await inOrder([...builds.entries()], start).finally(() => Promise.allSettled(started));
  });
}
