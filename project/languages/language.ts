/** What a build needs of a language. */

import type { AssemblyFile } from "../../emitter/assembly/msvc.js";
import type { FieldSource } from "../../emitter/language.js";
import type { FiatFunction } from "../../fields/fiat-functions.js";
import type { ApiName, FieldLibrary } from "../../fields/library.js";
import type { Representation } from "../../fields/representation.js";
import type { OutputFile } from "../recipe.js";

export const LANGUAGE_NAMES = ["c", "rust", "go"] as const;
export type LanguageName = (typeof LANGUAGE_NAMES)[number];

/** What is known of a library before it has any code. */
export interface Outline {
  readonly name: string;
  readonly api: ApiName;
  readonly wide?: { readonly field: Representation; readonly library: FieldLibrary };
  readonly narrow?: Outline["wide"];
}

export interface Language {
  /** Whether its files lie in a folder of their own, which has the library's name. */
  readonly hasFolder: boolean;
  /** Stops at a C identifier that cannot name a library in this language. */
  checkName?(name: string): void;
  /** Whether the library has a use of its own for a name, which a further operation or a formula would take. */
  takenNames(outline: Outline): (name: string) => boolean;
  /** Whether one of Fiat's functions is portable code on every target, and so needs no assembly. */
  keepsPortable?(fiat: FiatFunction): boolean;
  /** Those of `print`, in its order. They start at the library's folder. */
  paths(outline: Outline): string[];
  /** `assemblyFiles` are those that are written beside a header. */
  print(source: FieldSource, assemblyFiles: readonly AssemblyFile[]): OutputFile[] | Promise<OutputFile[]>;
}
