/** What a command says on stderr while it works. */

import { primeText } from "../fields/modulus.js";
import type { Events } from "../project/project.js";
import { note } from "./output.js";
import { showProgress } from "./progress.js";

/** A shorter search gets no progress display. */
const WATCHED_SECONDS = 1;

const shown = new Set<bigint>();

export const events: Events = {
  warn: note,
  tell: note,
  prime(modulus) {
    if (!shown.has(modulus)) note(primeText(modulus));
    shown.add(modulus);
  },
  search: (label, objective, seconds) => (seconds >= WATCHED_SECONDS ? showProgress(label, objective) : undefined),
};
