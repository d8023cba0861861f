/** The groups of races, by the names that the command takes. */

import type { Suite } from "./contest.js";

export const suites: Readonly<Record<string, () => Promise<Suite>>> = {};
