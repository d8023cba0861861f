/** What the API takes and gives. These types name no other module, so that they stay as they are. */

/** A number, or an expression such as "2^255 - 19". */
export type Integer = bigint | string;

export type Convention = "sysv" | "win64";

interface InField {
  /** A name such as "p256", or an odd prime of at most 1,024 bits. */
  readonly field: Integer;
  /** The representation. The default follows from the prime's shape. */
  readonly strategy?: "montgomery" | "saturated" | "unsaturated" | "dettman";
  readonly limbs?: number;
}

/** One operation of a field. The optional members change its contract, as the options of the same names do. */
export interface Operation extends InField {
  /** Such as "mul" or "square". */
  readonly op: string;
  /** One form for all inputs, or one for each: "tight", "reduced", "below:2p" and so on. */
  readonly input?: readonly string[];
  readonly output?: string;
  readonly plain?: boolean;
  readonly productBound?: boolean;
  readonly bigEndian?: boolean;
  readonly constant?: Integer;
  readonly bits?: number;
}

/** A formula over a field, as one fused function. */
export interface Formula extends InField {
  /** A provided formula such as "ladder_step", or the path of a formula file. */
  readonly formula: string;
  readonly constants?: Readonly<Record<string, Integer>>;
}

/** A function in Fiat Cryptography's JSON IR. Code is then proved equivalent to it, and nothing about arithmetic. */
export interface FiatFunction {
  /** The path of the file. */
  readonly ir: string;
  /** May be absent if the file has one function. */
  readonly function?: string;
}

export type SynthOptions = (Operation | Formula) & {
  /** What the symbol starts with. The default is the field's name. */
  readonly name?: string;
  /** The size of a limb. The default is 64. */
  readonly word?: 32 | 64;
  /** The default is "fiat-json". */
  readonly format?: "fiat-json" | "c";
  /** The algorithm, from `variants`. The default is the best guess. */
  readonly variant?: string;
};

/** How searches run. */
export interface Control {
  readonly seed?: number;
  /** Cores to search on. The default is all. */
  readonly jobs?: number;
  /** Ends the searches early. The promise then resolves with the best code so far, certified. */
  readonly signal?: AbortSignal;
  /** Called for a search that has no other beside it. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Search extends Control {
  /** What the symbols start with; with `ir`, the whole symbol. */
  readonly name?: string;
  /** The budget of each function, by default that of the command. 0 times nothing. */
  readonly seconds?: number;
  /** The budget in timed candidates, in place of `seconds`. */
  readonly evaluations?: number;
  readonly objective?: "balanced" | "latency" | "throughput";
  readonly framePointer?: boolean;
}

export type TuneOptions = (Operation | Formula | FiatFunction) & {
  /** A folder to write the three files to as well. The search then goes on from the code that is there. */
  readonly out?: string;
} & Search &
  Platform;

export interface LibOptions extends InField, Search {
  /** The folder of the header and its record. A crate or a package gets a folder of its name in there. */
  readonly out: string;
  readonly api?: "default" | "fiat";
  readonly language?: "c" | "rust" | "go";
  /** Only limbs of this size. By default a 32-bit target takes 32-bit limbs, except under Fiat's API. */
  readonly word?: 32 | 64;
  /** The budget of each function but mul and square. */
  readonly otherSeconds?: number;
  /** The conventions that also get an assembly file, and "msvc" for the file that MSVC needs. */
  readonly assembly?: readonly (Convention | "msvc")[];
}

export interface RetuneOptions extends Control {
  /** A manifest, a record from `tune` or `lib`, or their folder. */
  readonly path: string;
  /** In place of every `budget`, and of every `other_budget`. */
  readonly seconds?: number;
  readonly otherSeconds?: number;
  readonly scale?: number;
  /** Tables, functions or implementations, with `*`. */
  readonly only?: readonly string[];
  /** This run's share of the searches. `number` is from 1 to `count`. */
  readonly shard?: { readonly number: number; readonly count: number };
  readonly fresh?: boolean;
  readonly prune?: boolean;
}

export interface VerifyOptions {
  /** A folder, a manifest, a record, or one header or assembly file. */
  readonly path: string;
  /** An executable, shared library or object, in which to certify the headers' kernels instead. */
  readonly program?: string;
}

export type CheckOptions = ((Code & (Operation | Formula | FiatFunction)) | TunedFile) & {
  /** The default is the only function, or the one that is named like the operation. */
  readonly symbol?: string;
  /** The default follows from the file. */
  readonly syntax?: "nasm" | "gnu";
  /** Folders in which the assembler looks for included files. */
  readonly include?: readonly string[];
  /** Macros for the preprocessor, as NAME or NAME=VALUE. */
  readonly define?: readonly string[];
  /** In bytes. */
  readonly maxStack?: number;
  /** Seconds of processor time for the proof. The default is 20. */
  readonly timeLimit?: number;
  /** The function works on arrays of so many elements. */
  readonly count?: number;
} & Platform;

/** Assembly or an object file: its path, or its content. */
export type Code = { readonly file: string } | { readonly source: string | Uint8Array };

/** A file that has its record from `tune` beside it, and is checked against the contract in that record. */
export interface TunedFile {
  readonly file: string;
}

/** Where the code runs, and how it is called. */
export interface Platform {
  /** The default is "sysv". */
  readonly convention?: Convention;
  /** Only instructions that every x86-64 CPU has. */
  readonly baseline?: boolean;
  /** False keeps the code off the stack below rsp. */
  readonly redZone?: boolean;
  /** False drops the promise that an output may be an input. */
  readonly inPlace?: boolean;
}

/** Core cycles a call, where the calls depend on each other and where they do not. */
export interface Cycles {
  readonly latency: number;
  readonly throughput: number;
}

export interface Progress {
  /** The share of the budget that is spent, from 0 to 1. */
  readonly fraction: number;
  readonly evaluations: number;
  readonly best: Cycles;
}

export interface Warned {
  /** What the command would have warned of on stderr. */
  readonly warnings: readonly string[];
}

export interface Result extends Warned {
  readonly symbol: string;
  /** The contract in words, line by line. */
  readonly contractText: readonly string[];
}

/** The checker has accepted every kernel in its files, and the library has passed its self-test. */
export interface Library extends Warned {
  readonly name: string;
  /** The paths of the library, any assembly files, and the record. */
  readonly files: readonly string[];
  readonly kernels: readonly string[];
  readonly interrupted: boolean;
}

export interface Retuned extends Warned {
  /** False if `failures` has the reasons why something was not written, and where all the code is portable. */
  readonly certified: boolean;
  readonly failures: readonly string[];
  /** The microarchitecture, such as "zen3". */
  readonly cpu: string;
  readonly interrupted: boolean;
  /** One for each implementation that raced, with its cycles before and after. */
  readonly results: readonly {
    readonly symbol: string;
    readonly instructionSet: "avx512" | "avx2" | "adx" | "baseline";
    readonly outcome: "found" | "adopted" | "recorded" | "kept";
    readonly before: number;
    readonly after: number;
    readonly noise: number;
  }[];
  /** The paths that were written. */
  readonly files: readonly string[];
}

export interface Finding {
  readonly name: string;
  readonly modulus?: bigint;
  readonly functions: number;
  readonly certified: number;
  /** The word programs that were proved again. Portable code is printed from them, and is not certified. */
  readonly portable: number;
  /** What is wrong or could not be checked, each with its remedy. */
  readonly problems: readonly string[];
  readonly notes: readonly string[];
}

export interface Verified extends Warned {
  /** True only if no finding has a problem. */
  readonly passed: boolean;
  /** The same, and there is some machine code. Portable code is not certified. */
  readonly certified: boolean;
  /** Whole fields, and everything else. */
  readonly libraries: readonly Finding[];
  readonly others: readonly Finding[];
}

export interface Synthesized extends Result {
  readonly source: string;
  readonly variant: string;
  /** Every algorithm that is proved to meet the contract. */
  readonly variants: readonly string[];
}

/** The checker has accepted both assemblies. */
export interface Tuned extends Result {
  /** The texts of SYMBOL.S, SYMBOL.asm and SYMBOL.json. */
  readonly gnu: string;
  readonly nasm: string;
  readonly record: string;
  readonly variant: string;
  /** Absent if nothing was timed. */
  readonly timing?: {
    readonly cycles: Cycles;
    /** In the slowest of the callers that `cycles` is the mean of. */
    readonly worstCycles?: Cycles;
    readonly startCycles: Cycles;
    readonly evaluations: number;
    /** False if the machine was too busy for exact figures. */
    readonly quiet: boolean;
    readonly interrupted: boolean;
  };
}

export interface Certified extends Result {
  readonly certified: true;
  /** What the code needs beyond x86-64, such as "BMI2" and "ADX". */
  readonly features: readonly string[];
  readonly instructions: number;
  readonly stackBytes: number;
  /** Of the machine code and its constants. */
  readonly sha256: string;
}

export interface Refused extends Result {
  readonly certified: false;
  readonly kind: "wrong" | "unproved" | "unsafe" | "unsupported" | "limit";
  readonly reason: string;
  /** The instruction to blame and its place in the source, where there is one. */
  readonly instruction?: string;
  readonly location?: { readonly file: string; readonly line: number };
  /** Arguments on which the code is wrong, and what it makes of them, as words by name. */
  readonly counterexample?: {
    readonly inputs: Readonly<Record<string, readonly bigint[]>>;
    readonly outputs: Readonly<Record<string, readonly bigint[]>>;
  };
}

export type Verdict = Certified | Refused;
