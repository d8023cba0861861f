/** The one place where the bytes of a user's file become text. */

import { decode } from "whatwg-encoding";
import { badInput } from "./failure.js";

/**
 * A byte-order mark decides the encoding, which is otherwise UTF-8. The reason of a failure is worded to follow
 * "cannot read FILE: ".
 */
export function decodeKeepingLineEnds(bytes: Uint8Array): string {
  const text = decode(bytes, "UTF-8");
  if (text.includes("\0")) {
    throw badInput("it holds zero bytes, so it is binary, UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8");
  }
  return text;
}

/** The same, with every line ending in "\n". Not for assembly, where a carriage return may or may not end a line. */
export function decodeText(bytes: Uint8Array): string {
  return decodeKeepingLineEnds(bytes).replace(/\r{0,2}\n|\r/g, "\n");
}
