/**
 * What is to be built: functions to tune, and files that are printed from their stored results. `verify` loads recipes
 * too, so loading one and printing with it must be quick, must give the same text on every machine, and must call no
 * template.
 */

import type { PlacedExport, PlacedProcedure } from "../emitter/assembly/copies.js";
import type { PlacedEntry } from "../emitter/assembly/entry.js";
import type { GoFrame } from "../emitter/go/frame.js";
import type { LibraryKernel } from "../emitter/kernels.js";
import type { SettledField } from "../fields/contracts.js";
import { provides } from "../ir/features.js";
import type { Convention, Frame, InstructionSet, Kernel } from "../ir/kernel.js";
import type { Table } from "../ir/procedure.js";
import type { Argument, Variant } from "../ir/program.js";
import type { TextFile } from "../system/files.js";
import type { Certified } from "../toolchain/certify.js";
import type { StoredLengths } from "./store/lengths.js";
import type { StoredFunction } from "./store/stored.js";
import type { Workloads } from "./workloads/workload.js";

/** As the checker's `certify` reads it. */
export type AnyContract = { readonly kind: string };

/** One function. Recipes may share it: jobs of one symbol must have one contract, and are tuned and stored once. */
export interface KernelJob {
  /** `x25519_ladder_step`. Its implementations are `x25519_ladder_step_adx` and so on. */
  readonly symbol: string;
  readonly contract: AnyContract;
  /** As the C declares them. */
  readonly arguments: readonly Argument[];
  /** The contract in words. */
  readonly text: readonly string[];
  /** One implementation is stored for each. Empty for a function that stays in C. */
  readonly instructionSets: readonly InstructionSet[];
  /** A "hot" function gets its part's `budget`, and any other its `otherBudget`. */
  readonly hot: boolean;
  /** Whether its files hold only one CPU's code, and so no general code. */
  readonly forOneCpu?: boolean;
  /** A header's, when absent. */
  readonly frame?: Frame;
  /** Whether it has portable C. When absent, all but vector code has. */
  readonly portable?: boolean;
  /** The record that stores it, from the project's folder. Without one it is stored in results/. */
  readonly record?: string;
  /** The symbol of the same function in another convention, from whose code a short search goes on. */
  readonly leader?: string;
  /** Calls the templates. The optimizer searches these, and the portable C is printed from one of them. */
  variants(): Promise<readonly Variant[]>;
}

/** A function of assembly in a file. */
export interface Placed {
  readonly symbol: string;
  readonly kernel: Kernel;
  /** What it declares to Go, if it is that kernel under Go's convention. */
  readonly go?: GoFrame;
}

/** What a file of the project holds: a fresh printing, or else the very bytes that are in the folder. */
export type Contents = (path: string) => string | Buffer;

/** Its path starts at the project's folder, and has forward slashes. */
export interface OutputFile extends TextFile {
  /** Each is certified before the file is written, and the file may define no other. */
  readonly functions: readonly Placed[];
  /** The ways from Windows into its kernels and its glue. */
  readonly entries?: readonly PlacedEntry[];
  /** Those of its glue, by their symbols. */
  readonly tables?: ReadonlyMap<string, Table>;
  /** Whether it holds just what a header beside it holds, under the same symbols. */
  readonly isForMsvc?: boolean;
  /** A header's glue: each copy of each procedure, after its callees. */
  readonly procedures?: readonly PlacedProcedure[];
  /** The public functions that are routines of a header's library. */
  readonly exports?: readonly PlacedExport[];
  /**
   * What users' builds make of it, where that takes the library's other files too. Any of them may ship. Their code
   * that is not named like a kernel is the compiler's.
   */
  objects?(contentOf: Contents): Promise<Buffer[]>;
  /** Runs the library's public functions against big integers, before any of its files is written. A mismatch is a failure. */
  selfTest?(): Promise<void>;
}

/** What the checker has said of the bytes of a function. */
export type Certificate = Pick<Certified, "instructions" | "stackBytes" | "sha256">;

/** What the files of a recipe were made from, and what came of them. */
export interface Outcome {
  readonly files: readonly OutputFile[];
  storedOf(job: KernelJob): StoredFunction;
  /** Of the first function in a file. */
  certificateOf(file: OutputFile): Certificate;
}

export interface Recipe {
  readonly jobs: readonly KernelJob[];
  /** Those of the files that it prints. */
  readonly paths: readonly string[];
  /** The folder that its library has to itself, if it has one. */
  readonly folder?: string;
  /** The field of its functions, if the user chose one. */
  readonly field?: SettledField;
  /** The members of its jobs' record, if they have one. */
  summary?(outcome: Outcome): object;
  /** A primitive's, whose first file is its header. */
  readonly workloads?: Workloads;
  /** The same primitive, with a file for MSVC beside its header. */
  withMsvcFile?(): Recipe;
  /** `codeOf` gives a job's stored code, ready for a header, under `name`: its symbol without the header's prefix. */
  print(
    codeOf: (job: KernelJob, name: string) => LibraryKernel,
    storedOf: Outcome["storedOf"],
    lengths: StoredLengths,
  ): Promise<readonly OutputFile[]>;
}

/** Any other file is a header, or a part of a crate or a package. */
export const isAssemblyFile = (path: string): boolean => /\.(S|asm)$/.test(path);

/** No macro tells a header that it is built with -mno-red-zone, so its code keeps nothing below rsp. */
export function headerFrame(convention: Convention = "sysv", framePointer = false): Frame {
  return { convention, framePointer, redZone: false };
}

export const frameOf = (job: KernelJob): Frame => job.frame ?? headerFrame();

export function needsPortable({ portable, instructionSets }: KernelJob): boolean {
  return portable ?? !(instructionSets.length > 0 && instructionSets.every((set) => provides(set, ["AVX2"])));
}
