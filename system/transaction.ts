/**
 * Changes the files of a folder all at once. A run holds a lock on the folder while it writes, and keeps a journal, so
 * that whoever takes the lock after a crash finishes or undoes what was begun.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { Failure, isFailure, quoted, reasonOf } from "./failure.js";
import { prepareFolder, type TextFile } from "./files.js";

/** For journals and checkpoints. Git ignores it. */
export const WORK_FOLDER = ".fieldsmith";

/** The journal has the first name while the files are being written, and the second once all are whole. */
const STAGING = join(WORK_FOLDER, "staging.json");
const STAGED = join(WORK_FOLDER, "staged.json");

const LOCK_SECONDS = 60;

const journalSchema = z.object({
  version: z.literal(1),
  paths: z.array(z.string().refine((path) => !path.split("/").includes(".."))),
});

/** A symbolic link is followed, not replaced. */
const followed = (path: string): string => (fs.existsSync(path) ? fs.realpathSync(path) : path);

const stagedBeside = (path: string): string => join(dirname(path), `.${basename(path)}.staged`);

export function prepareWorkFolder(folder: string): void {
  prepareFolder(join(folder, WORK_FOLDER));
  const ignore = join(folder, WORK_FOLDER, ".gitignore");
  if (!fs.statSync(ignore, { throwIfNoEntry: false })?.size) fs.writeFileSync(ignore, "*\n");
}

/** Leaves no trace of a run that has nothing to go on from. */
export function removeIdleWorkFolder(folder: string): void {
  const work = join(folder, WORK_FOLDER);
  const names = fs.existsSync(work) ? fs.readdirSync(work) : undefined;
  if (names?.every((name) => name === ".gitignore")) fs.rmSync(work, { recursive: true });
}

function replay(folder: string, journal: string, action: (staged: string, target: string) => void): void {
  const path = join(folder, journal);
  if (!fs.existsSync(path)) return;
  let paths: string[] = [];
  try {
    paths = journalSchema.parse(JSON.parse(fs.readFileSync(path, "utf8"))).paths;
  } catch {
    // A journal is written before anything that it lists, so a torn one has nothing to account for.
  }
  for (const target of paths.map((name) => followed(join(folder, name)))) {
    if (fs.existsSync(stagedBeside(target))) action(stagedBeside(target), target);
  }
  fs.rmSync(path);
}

function recover(folder: string): void {
  replay(folder, STAGING, (staged) => fs.rmSync(staged));
  replay(folder, STAGED, fs.renameSync);
}

/** The lock belongs to the open file, which outlives flock(1). The kernel frees it when this process ends, however. */
async function lock(descriptor: number): Promise<void> {
  const stdio = ["ignore", "ignore", "ignore", descriptor] as const;
  const child = spawn("flock", ["--wait", `${LOCK_SECONDS}`, "3"], { stdio: [...stdio], detached: true });
  const [status] = await once(child, "exit").catch((error) => {
    throw new Error(`cannot run flock (from util-linux): ${reasonOf(error)}`);
  });
  if (status === 1) throw new Error(`another run has held its lock for ${LOCK_SECONDS} s`);
  if (status !== 0) throw new Error("its file system has no locks");
}

/** `action` sees the folder between two changes. */
export async function whileLocked<T>(folder: string, action: () => T): Promise<T> {
  let descriptor: number | undefined;
  try {
    try {
      descriptor = fs.openSync(folder, "r");
      await lock(descriptor);
      recover(folder);
    } catch (error) {
      throw new Failure("unwritable", `cannot use the folder ${quoted(folder)}: ${reasonOf(error)}`);
    }
    return action();
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Writes all the files or none. Their paths start at `folder`. Call it only from `whileLocked`. */
export function writeTogether(folder: string, files: readonly TextFile[]): void {
  if (files.length === 0) return;
  let current = join(folder, STAGING);
  try {
    prepareWorkFolder(folder);
    writeFileAtomic.sync(current, JSON.stringify({ version: 1, paths: files.map(({ path }) => path) }));
    for (const { path, text } of files) {
      current = join(folder, path);
      prepareFolder(dirname(current));
      writeFileAtomic.sync(stagedBeside(followed(current)), text);
    }
    fs.renameSync(join(folder, STAGING), join(folder, STAGED));
  } catch (error) {
    throw isFailure(error) ? error : new Failure("unwritable", `cannot write ${quoted(current)}: ${reasonOf(error)}`);
  } finally {
    recover(folder);
    removeIdleWorkFolder(folder);
  }
}
