/** The callers through which every entrant is timed, and the shared objects that hold them. */

export const callers = ["chain", "arrays", "gather", "point", "header"] as const;
export type Caller = (typeof callers)[number];

/** Those that call our kernel by its own name. */
export const directCallers: readonly Caller[] = callers.filter((caller) => caller !== "header");

/** Those in which no output is also an input. */
export const outOfPlaceCallers: readonly Caller[] = ["arrays", "gather", "point"];

export const callerCompilers = ["gcc", "clang"] as const;
export type CallerCompiler = (typeof callerCompilers)[number];

/** A caller as one compiler wrote it. */
export type Loop = `${Caller}, ${CallerCompiler}`;

export const loopsOf = (caller: Caller, compilers: readonly CallerCompiler[] = callerCompilers): Loop[] =>
  compilers.map((compiler): Loop => `${caller}, ${compiler}`);

export const loops: readonly Loop[] = callers.flatMap((caller) => loopsOf(caller));

/** The elements of an array, and the products that every caller does in one pass. */
export const COUNT = 128;

export interface Build {
  readonly library: string;
  /** Stands before the name of each caller, and before `traced`. */
  readonly prefix: string;
  readonly callers: readonly Caller[];
  /** Absent where the peer's own compiler wrote the callers. They then count for both. */
  readonly compiler?: CallerCompiler;
}
