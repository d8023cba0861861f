/** The failures that a command expects. main.ts prints their messages and sets the exit status. */

export const exitStatus = { done: 0, notCertified: 1, usage: 2 } as const;

/** Bad usage or bad input, or a machine that lacks what the command needs. The message names the cause. */
export class UsageError extends Error {}

/** The request was good, but no certified result came of it. */
export class NotCertifiedError extends Error {}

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
