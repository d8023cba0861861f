/** A field's library as a Rust crate. */

import { multiplicativeGroup } from "../../fields/generator.js";
import { sizesOf } from "../../fields/representation.js";
import type { TextFile } from "../../system/files.js";
import type { FieldCode, FieldSource } from "../language.js";
import type { Assembly } from "./assembly.js";
import { CERTIFIED_PATH, codeFiles, crateAssembly } from "./code.js";
import { arkworksScaleOf, constantsModule } from "./constants.js";
import { fiatModules, fiatRoot } from "./fiat.js";
import { listedModule } from "./listed.js";
import { cargoManifest, mainCode, rootModule } from "./root.js";
import { comment, type Files, fixed, paragraphs } from "./text.js";

export const ROOT_PATH = "src/lib.rs";
export const ASSEMBLY_PATH = `src/code/${CERTIFIED_PATH}`;

/** `Default` is there for arrays of up to this length. */
const LONGEST_DEFAULT_ARRAY = 32;

function elementFiles(source: FieldSource): Files {
  const { field } = mainCode(source);
  const p = field.modulus;
  const same = ["element", "lazy", "number", "operators", "secrets", "slices"];
  return {
    [ROOT_PATH]: () => rootModule(source, multiplicativeGroup(p)),
    ...Object.fromEntries(same.map((name) => [`src/${name}.rs`, () => fixed(name)])),
    "src/constants.rs": () => constantsModule(p, multiplicativeGroup(p)),
    "src/listed.rs": () => listedModule(mainCode(source)),
    "src/arkworks.rs": () =>
      paragraphs(fixed("arkworks"), fixed(`arkworks-${field.strategy === "montgomery" ? "montgomery" : "plain"}`)),
    "src/ff_traits.rs": () =>
      paragraphs(
        fixed("ff"),
        fixed(sizesOf(field).bytes <= LONGEST_DEFAULT_ARRAY ? "ff-array" : "ff-wrapper"),
        p % 3n === 1n ? fixed("ff-zeta") : "",
      ),
  };
}

const fiatFiles = (source: FieldSource): Files => ({
  [ROOT_PATH]: () => fiatRoot(source),
  ...fiatModules(source.name, mainCode(source)),
});

function filesOf(source: FieldSource, assembly: () => Assembly): Files {
  const { wide, narrow } = source;
  const arkworksScale = arkworksScaleOf(mainCode(source).field);
  const module = (folder: string, code?: FieldCode) =>
    Object.entries(code ? codeFiles({ code, arkworksScale, assembly: code === wide ? assembly : undefined }) : {}).map(
      ([path, body]) => [`src/${folder}/${path}`, body],
    );
  return {
    "Cargo.toml": () => cargoManifest(source),
    ...(source.api === "fiat" ? fiatFiles(source) : elementFiles(source)),
    ...Object.fromEntries([...module("code", wide ?? narrow), ...module("code32", wide && narrow)]),
  };
}

const unprinted = (): never => {
  throw new Error("an outline has no assembly");
};

/** They depend on no kernel, so an outline of the source will do. */
export const cratePaths = (outline: FieldSource): string[] => Object.keys(filesOf(outline, unprinted));

export function printedCrate(source: FieldSource): { files: TextFile[]; assembly?: Assembly } {
  const assembly = source.wide && crateAssembly(source.name, source.wide);
  const files = Object.entries(filesOf(source, () => assembly ?? unprinted())).map(([path, body]) => {
    const opening = comment(path === ROOT_PATH ? source.title : [source.signature], path.endsWith(".rs") ? "//" : "#");
    return { path, text: paragraphs(opening, body()) };
  });
  return { files, assembly };
}
