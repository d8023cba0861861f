/** What a build needs of a language. */

import type { FieldSource } from "../../emitter/language.js";
import type { ApiName, FieldLibrary } from "../../fields/library.js";
import type { Representation } from "../../fields/representation.js";
import type { Convention } from "../../ir/kernel.js";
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
  /** Those of `print`, in its order. They start at the library's folder. */
  paths(outline: Outline): string[];
  /** `assemblyFiles` has the conventions in which the kernels are also written as files beside a header. */
  print(source: FieldSource, assemblyFiles: readonly Convention[]): OutputFile[] | Promise<OutputFile[]>;
}
