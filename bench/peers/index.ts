/** The functions that ours are raced against. */

import type { Row } from "../fields.js";
import { assemblyPeers } from "./assembly.js";
import { fiatPeers } from "./fiat.js";
import { folderPeers } from "./folders.js";
import { goPeers } from "./go.js";
import { inlinedPeers } from "./inlined.js";
import { mclPeers } from "./mcl.js";
import type { Peer } from "./peer.js";
import { rustPeers } from "./rust.js";

export interface PeerFolders {
  /** Fiat Cryptography's fiat-c/src, for the fields whose C is in no crate. */
  readonly fiatC?: string;
  readonly assembly: readonly string[];
}

export function peersOf(row: Row, folders: PeerFolders): Peer[] {
  return [
    ...fiatPeers(row, folders.fiatC),
    ...[assemblyPeers, inlinedPeers, mclPeers, rustPeers, goPeers].flatMap((peers) => peers(row)),
    ...folders.assembly.flatMap((folder) => folderPeers(row, folder)),
  ];
}
