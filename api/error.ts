/** Every failure of the API. A verdict of `check` is never one. */
export class FieldsmithError extends Error {
  override readonly name = "FieldsmithError";

  constructor(
    /** "usage" is bad input, or a missing tool or CPU feature. "not-certified" is a search without a result. */
    readonly code: "usage" | "not-certified" | "internal",
    message: string,
    options?: { readonly cause?: unknown },
  ) {
    super(message, options);
  }
}
