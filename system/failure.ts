/** The failures that are expected. Each has a kind, a reason and a place; only cli/ makes an exit status of one. */

/** Where the fault lies. */
export interface Place {
  /** The option or manifest key, in camel case. The reason then follows its name, as in "needs a duration". */
  readonly setting?: string;
  readonly file?: string;
  readonly line?: number;
}

export type FailureKind =
  /** Bad usage or bad input. */
  | "usage"
  /** The machine lacks a tool or a CPU feature. */
  | "machine"
  /** An assembler or a compiler refuses a file. */
  | "rejected"
  /** A file of Fieldsmith's own does not say what it should. */
  | "damaged"
  /** A folder or a file cannot be written. */
  | "unwritable"
  /** The request was good, but no certified result came of it. */
  | "not-certified";

/** How a caller writes a setting's name: `--other-time`, `other_time` or `otherTime`. */
export type Spelling = (setting: string) => string;

/** A function where it names other settings than that of its place. */
export type Reason = string | ((spell: Spelling) => string);

function sentence(reason: Reason, { setting, file, line }: Place, spell: Spelling): string {
  const where = [file, line === undefined ? undefined : `line ${line}`].filter((part) => part !== undefined).join(", ");
  const words = typeof reason === "string" ? reason : reason(spell);
  return `${where && `${where}: `}${setting === undefined ? "" : `${spell(setting)} `}${words}`;
}

export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    private readonly wording: Reason,
    readonly place: Place = {},
  ) {
    super(sentence(wording, place, (setting) => setting));
  }

  get reason(): string {
    return sentence(this.wording, {}, (setting) => setting);
  }

  spelled(spell: Spelling): string {
    return sentence(this.wording, this.place, spell);
  }
}

export function isFailure(error: unknown, ...kinds: FailureKind[]): error is Failure {
  return error instanceof Failure && (kinds.length === 0 || kinds.includes(error.kind));
}

export const badInput = (reason: Reason, place?: Place): Failure => new Failure("usage", reason, place);

export const notCertified = (reason: string): Failure => new Failure("not-certified", reason);

const systemReasons: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file of that name is in the way",
  EFBIG: "the file is too large",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
};

/** Why something failed, in words that can follow a colon. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return systemReasons[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}

/** A user's text, fit to appear in a message: quoted, short and free of control characters. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 200)];
  const shown = characters.length > 80 ? `${characters.slice(0, 77).join("")}...` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`)}"`;
}
