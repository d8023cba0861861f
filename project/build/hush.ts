/**
 * A race that decides needs a quiet core, and waits for one. A search of the same run may be what disturbs it, since
 * a virtual machine can hide which CPUs share a core. So searches pause for a race that is overdue.
 */

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareWorkFolder, WORK_FOLDER } from "../../system/transaction.js";

/** A race is overdue after this many times its length. */
const ALLOWANCE = 1.5;
/** After this the disturbance is something else, or the racer is dead. */
const LONGEST_PAUSE_MS = 2000;
const NAP_MS = 10;

const NOTICE = /^\d+-\d+\.race$/;

/** The notice is an empty file whose name starts with the time at which the race is overdue. */
export function announced<T>(folder: string, seconds: number, race: () => T): T {
  const notice = join(
    folder,
    WORK_FOLDER,
    `${Math.round(Date.now() + 1000 * ALLOWANCE * seconds)}-${process.pid}.race`,
  );
  try {
    prepareWorkFolder(folder);
    writeFileSync(notice, "");
  } catch {
    // The race is then no worse off than beside any other program.
    return race();
  }
  try {
    return race();
  } finally {
    rmSync(notice, { force: true });
  }
}

function isRaceOverdue(folder: string): boolean {
  try {
    const delays = readdirSync(join(folder, WORK_FOLDER))
      .filter((name) => NOTICE.test(name))
      .map((name) => Date.now() - Number.parseInt(name, 10));
    return delays.some((delay) => delay > 0 && delay < LONGEST_PAUSE_MS);
  } catch {
    return false;
  }
}

/** Blocks the thread, and with it the search. */
export function pauseForRaces(folder: string): void {
  while (isRaceOverdue(folder)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, NAP_MS);
}
