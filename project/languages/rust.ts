/** Rust: a field's library is a crate. */

import { isPlain } from "../../emitter/fiat.js";
import type { FieldCode, FieldSource } from "../../emitter/language.js";
import { ROOTS } from "../../emitter/rust/code.js";
import { ASSEMBLY_PATH, cratePaths, printedCrate, ROOT_PATH } from "../../emitter/rust/crate.js";
import { KEYWORDS } from "../../emitter/rust/portable/text.js";
import { DEPENDENCIES, LEAST_RUST } from "../../emitter/rust/root.js";
import { badInput, quoted } from "../../system/failure.js";
import { crateObject, requireRust } from "../../toolchain/rust.js";
import type { Contents, OutputFile } from "../recipe.js";
import { KERNEL_NAME } from "../verify/claims.js";
import type { Language, Outline } from "./language.js";
import { selfTestCrate } from "./rust-self-test.js";

const OWN_CRATES = ["alloc", "core", "proc_macro", "std", "test"];
const WINDOWS_DEVICE = /^(aux|con|nul|prn|(com|lpt)[1-9])$/;

/** A symbol that rustc makes holds the name, and `verify` would take it for a kernel. */
const isLikeKernel = (name: string): boolean => KERNEL_NAME.test(`_${name}`);

function faultOf(name: string): string | undefined {
  if (KEYWORDS.has(name)) return "it is a keyword of Rust";
  if (OWN_CRATES.includes(name)) return "Rust has a crate of that name";
  if (Object.keys(DEPENDENCIES).some((other) => other.replaceAll("-", "_") === name)) {
    return "one of its features depends on a crate of that name";
  }
  if (WINDOWS_DEVICE.test(name)) return "Windows allows no folder of that name";
  if (/[A-Z]|__/.test(name)) return "rustc warns of capitals and of doubled underscores";
  return isLikeKernel(name) ? "it has the name of an instruction set, as the symbols of kernels do" : undefined;
}

const unbuilt = (part: Outline["wide"]) => part && ({ ...part, kernels: [], contracts: [] } as unknown as FieldCode);

export const rust: Language = {
  hasFolder: true,
  keepsPortable: isPlain,
  checkName(name) {
    const fault = faultOf(name);
    if (fault) throw badInput(`${quoted(name)} cannot name a crate: ${fault}`, { setting: "name" });
  },
  takenNames({ wide, narrow }) {
    const shared = Object.keys((wide ?? narrow)?.library.sharedKernels ?? {});
    const routines = [...shared, ...ROOTS.map(({ name }) => name), "Element", "Lazy"];
    return (name) => KEYWORDS.has(name) || routines.includes(name) || isLikeKernel(name) || /(^|_)glue(_|$)/.test(name);
  },
  paths: ({ wide, narrow, ...outline }) =>
    cratePaths({ ...outline, title: [], signature: "", wide: unbuilt(wide), narrow: unbuilt(narrow) }),
  async print(source: FieldSource) {
    const { files, assembly } = printedCrate(source);
    const objects = async (contentOf: Contents) => {
      await requireRust(LEAST_RUST);
      return [await crateObject(source.name, ROOT_PATH, new Map(files.map(({ path }) => [path, contentOf(path)])))];
    };
    return files.map((file): OutputFile => {
      if (file.path === ASSEMBLY_PATH && assembly) return { ...file, ...assembly, objects };
      const selfTest = () => requireRust(LEAST_RUST).then(() => selfTestCrate(source, files));
      return { ...file, functions: [], ...(file.path === ROOT_PATH && { selfTest }) };
    });
  },
};
