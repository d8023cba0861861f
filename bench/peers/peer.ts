/** What the race must know of a function that ours is compared with. */

import type { Build } from "../callers/loops.js";
import type { Setting } from "../libraries.js";

/** "compiler" is Fiat's code, and "derived" began as CryptOpt's. Any other library's is "hand-written". */
export type PeerKind = "compiler" | "hand-written" | "derived" | "folder";

export interface PeerLabel {
  readonly name: string;
  readonly kind: PeerKind;
  /** A compiler's language, or the tool that wrote a folder's file. */
  readonly from?: "C" | "Rust" | "CryptOpt";
  /** How its contract differs from ours. */
  readonly differs?: string;
  /** It takes whole arrays, and so has no other caller. */
  readonly manyAtOnce?: true;
}

/** Limbs of one width that hold x itself, as many as p has words. Below 64 bits, the peer needs additions of its own. */
export interface Representation {
  readonly limbBits: number;
}

export const plainWords: Representation = { limbBits: 64 };

export interface Peer extends PeerLabel {
  /** Where it is not that of the row. */
  readonly representation?: Representation;
  /** A ToolError leaves the peer out. */
  build(setting: Setting): Promise<readonly Build[]>;
}
