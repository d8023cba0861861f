/** Our own contestants. Wherever one comes from, it is certified against the benchmark's contract before it runs. */

import { gnuLines } from "../emitter/assembly/files.js";
import { fieldContract, synthesize } from "../fields/contracts.js";
import type { Kernel } from "../ir/kernel.js";
import type { Argument } from "../ir/program.js";
import { tune } from "../optimizer/index.js";
import { notCertified, quoted } from "../system/failure.js";
import { withObject } from "../toolchain/assemble.js";
import { type CertifyRequest, certify } from "../toolchain/certify.js";
import type { Row } from "./fields.js";
import { assembleLibrary, sourceFile } from "./libraries.js";
import { runProgram } from "./tools.js";

/** GNU assembly that defines the row's symbol, and what is known of its search. */
export interface Entry {
  /** For messages. */
  readonly origin: string;
  readonly content: string | Buffer;
  readonly hint: CertifyRequest["hint"];
  readonly variant: string;
  /** Null for a starting point. */
  readonly timing: { readonly seconds: number; readonly evaluations?: number } | null;
}

export interface Ours extends Pick<Entry, "variant" | "timing"> {
  readonly library: string;
  /** The multiply instructions of any kind. */
  readonly multiplies: number;
  readonly contractText: readonly string[];
  readonly certifySeconds: number;
}

export function kernelSource({ symbol }: Row, kernel: Kernel): string {
  return `${gnuLines(symbol, kernel).join("\n")}\n`;
}

function libraryOf({ symbol }: Row, content: string | Buffer): Promise<string> {
  return assembleLibrary({ path: sourceFile(content.toString(), "S"), content }, symbol);
}

export async function certified(row: Row, { origin, content, hint, variant, timing }: Entry): Promise<Ours> {
  const { symbol } = row;
  const contract = fieldContract(row.field, row.op);
  const start = performance.now();
  const checked = await withObject({ content, syntax: "gnu" }, async ({ path }) => {
    const verdict = await certify({ contract, object: path, symbol, convention: "sysv", instructionSet: "adx", hint });
    if (!verdict.certified) throw notCertified(`${quoted(origin)} is not certified: ${verdict.reason}`);
    const certifySeconds = (performance.now() - start) / 1000;
    const listing = runProgram("objdump", ["-Mintel", `--disassemble=${symbol}`, path]);
    return { certifySeconds, contractText: verdict.text, multiplies: listing.match(/\t(mulx?|imul) /g)?.length ?? 0 };
  });
  return { ...checked, variant, timing, library: await libraryOf(row, content) };
}

export interface StartingPoint {
  readonly arguments: readonly Argument[];
  readonly library: string;
  /** For all the variants, with their proofs. */
  readonly synthesisSeconds: number;
}

/** What the templates and the code generator give with no search. */
export async function startingPoint(row: Row): Promise<StartingPoint> {
  const start = performance.now();
  const synthesis = await synthesize(fieldContract(row.field, row.op));
  const synthesisSeconds = (performance.now() - start) / 1000;
  const frame = { convention: "sysv", framePointer: false, redZone: true } as const;
  const search = { budget: { seconds: 0 }, seed: 0, objective: "balanced" } as const;
  const { champions } = await tune({ ...synthesis, ...search, inPlace: true, instructionSet: "adx", frame });
  const library = await libraryOf(row, kernelSource(row, champions[0].render(frame)));
  return { arguments: synthesis.arguments, library, synthesisSeconds };
}
