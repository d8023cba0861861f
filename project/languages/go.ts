/** Go: a field's library is a package, which fits into the user's module. */

import { isPlain } from "../../emitter/fiat.js";
import { exportedName, kernelName } from "../../emitter/go/names.js";
import { ASSEMBLY_PATH, goPackage, packagePaths } from "../../emitter/go/package.js";
import { KEYWORDS } from "../../emitter/go/portable/text.js";
import { badInput } from "../../system/failure.js";
import { linkedPackage } from "../../toolchain/go.js";
import type { OutputFile } from "../recipe.js";
import { selfTestGo } from "./go-self-test.js";
import type { Language } from "./language.js";

/** Go's tools pass over a package of such a name, or let no other import it. */
const UNUSABLE_PACKAGE = /^(_.*|main|init|C|documentation|internal|testdata|vendor|.*_test)$/;

/** No import path may have one of Windows's devices in it. */
const DEVICE = /^(con|prn|aux|nul|com[1-9]|lpt[1-9])$/i;

const PACKAGE_EXPORTS = [
  ...["Bits", "Bytes", "Element", "Implementation", "Modulus", "NewElement", "One"],
  ...["BatchInvert", "ErrSize", "RootOfUnity", "Vector"],
];

export const go: Language = {
  hasFolder: true,
  keepsPortable: isPlain,
  checkName(name) {
    if (KEYWORDS.has(name) || UNUSABLE_PACKAGE.test(name) || DEVICE.test(name)) {
      throw badInput(`cannot be ${name}, which means something else to Go's tools`, { setting: "name" });
    }
  },
  takenNames({ wide, narrow }) {
    const kernels = [wide, narrow].flatMap((code) => code?.library.kernels ?? []);
    const fiat = (wide ?? narrow)?.library.fiat;
    const exports = fiat ? ["Implementation", "Uint1", ...fiat.elements.map(exportedName)] : PACKAGE_EXPORTS;
    const taken = new Set([...exports, ...kernels.map(({ name }) => exportedName(name))]);
    // Two formulas, such as a_b and aB, may come to one name too.
    return (name) => {
      const own = exportedName(name);
      const isFree = /^[A-Z]/.test(own) && !taken.has(own);
      taken.add(own);
      return !isFree;
    };
  },
  paths: packagePaths,
  print(source) {
    const printed = goPackage(source);
    const { files, assembly } = printed;
    const functions = assembly.flatMap(({ codes }) =>
      codes.map(({ symbol, kernel, go: { frameBytes, spillBytes } }) => ({
        symbol,
        kernel,
        go: { frameBytes, spillBytes },
      })),
    );
    const objects: OutputFile["objects"] = async (contentOf) => {
      const kept = assembly.map(({ name }) => kernelName(name));
      return [await linkedPackage(source.name, new Map(files.map(({ path }) => [path, contentOf(path)])), kept)];
    };
    return files.map((file, i) => ({
      ...file,
      functions: [],
      ...(file.path === ASSEMBLY_PATH && { functions, objects }),
      ...(i === 0 && { selfTest: () => selfTestGo(source, printed) }),
    }));
  },
};
