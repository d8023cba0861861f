/** The libraries in Rust. Each is one shared object, with the entries of every race that it can run. */

import { readFileSync } from "node:fs";
import { type RustLibrary, rustLibrary } from "../crates.js";
import { type Entrant, sharedFile } from "./contest.js";

/** `files` are under rust/. */
function inRust(name: string, files: readonly string[], crates: RustLibrary["crates"], flags?: string): Entrant {
  const text = (file: string) => readFileSync(sharedFile("rust", `${file}.rs`), "utf8");
  const source = () => ["entry", ...files].map(text).join("\n");
  return { name, build: () => rustLibrary({ name: `${name}-entries`, source: source(), crates, flags }) };
}

export const graviola = inRust("graviola", ["in-place", "graviola"], { graviola: [] });
export const ring = inRust("ring", ["in-place", "ring"], { ring: [] });
export const crrl = inRust("crrl", ["crrl"], { crrl: [] });

/** With each vector backend that this CPU can run. Left to itself it takes IFMA wherever the compiler may use that. */
export function dalek(): Entrant[] {
  const built = (variant: string, flags?: string) => ({
    ...inRust("dalek", ["dalek"], { "curve25519-dalek": [], "ed25519-dalek": ["hazmat", "digest"] }, flags),
    variant,
  });
  if (!readFileSync("/proc/cpuinfo", "utf8").includes(" avx512ifma")) return [built("AVX2")];
  return [built("AVX2", '--cfg=curve25519_dalek_backend="simd"'), built("AVX-512 IFMA")];
}
