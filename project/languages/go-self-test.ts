/** The self-test of a Go package: every public function, in every implementation that this machine can run. */

import { choiceFor } from "../../emitter/go/cpu.js";
import { type Extra, extrasOf } from "../../emitter/go/formulas.js";
import { cpusOf, implementationOn } from "../../emitter/go/kernel-layer.js";
import { type GoPackage, NARROW_TAG } from "../../emitter/go/package.js";
import type { FieldCode, FieldSource } from "../../emitter/language.js";
import { everyWidthCount } from "../../fields/slices.js";
import { featuresOf, hasVectors, provides, VECTOR_SETS } from "../../ir/features.js";
import { hostCpu } from "../../optimizer/host.js";
import { GO_MODULE, goBuild, PACKAGE_FOLDER, PACKAGE_IMPORT } from "../../toolchain/go.js";
import { type Driver, type DriverBuild, examine } from "../self-test/examine.js";
import { valueCalls } from "../self-test/values.js";
import { CASE_HELPERS, goCases } from "./go-cases.js";
import { goDriver } from "./go-driver.js";
import { fiatTrial } from "./go-fiat.js";

/** Lets the linker choose the code, so that the package is compiled only once for all its assembly. */
const pinning = (name: string) => `//go:build !purego && !${NARROW_TAG}

package ${name}

var pinned string

func init() {
\tif pinned != "" {
\t\tchoice, vectors = pinned[0]-'0', pinned[1]-'0'
\t}
}
`;

function goDriverFiles({ name, wide }: FieldSource, { files }: GoPackage, mainText: string): Driver["files"] {
  const own = [...files, ...(wide ? [{ path: "pinned_amd64.go", text: pinning(name) }] : [])];
  return [
    GO_MODULE,
    { path: "main.go", text: mainText },
    ...own.map(({ path, text }) => ({ path: `${PACKAGE_FOLDER}/${path}`, text })),
  ];
}

function fiatDriverOf(source: FieldSource, printed: GoPackage): Driver {
  const { calls, main, exports } = fiatTrial(source.name, (source.wide ?? source.narrow) as FieldCode);
  const files = goDriverFiles(source, { ...printed, files: [...printed.files, exports] }, main);
  return { subject: `the package ${source.name}`, reporter: "Implementation", calls, files };
}

/** The calls of every public function, and the main package that makes them. */
export function elementTrial(modulus: bigint, extras: readonly Extra[], count: number) {
  const cases = goCases(modulus, extras, count);
  const bodies = new Map(cases.map(({ name, body }) => [name, `z := new(field.Element); ${body}; give(in, z)`]));
  const calls = valueCalls(
    modulus,
    cases.map(({ name, model }) => [name, model]),
  );
  return { calls, main: goDriver({ calls }, bodies, CASE_HELPERS) };
}

function goDriverOf(source: FieldSource, printed: GoPackage): Driver {
  if (source.api === "fiat") return fiatDriverOf(source, printed);
  const code = (source.wide ?? source.narrow) as FieldCode;
  const { calls, main } = elementTrial(code.field.modulus, extrasOf(code), everyWidthCount(code.field));
  const exported = printed.files.flatMap(({ text }) => [...text.matchAll(/^func (?:\(.*?\) )?([A-Z]\w*)/gm)]);
  const untried = exported.map(([, name]) => name).filter((name) => !main.includes(`.${name}(`));
  if (untried.length > 0) throw new Error(`the self-test does not call ${untried.join(", ")}`);
  return {
    subject: `the package ${source.name}`,
    reporter: "Implementation",
    calls,
    files: goDriverFiles(source, printed, main),
  };
}

function builds({ wide, narrow }: FieldSource, { assembly }: GoPackage): DriverBuild[] {
  const build = (name: string, reported: string, flag: string, pin = ""): DriverBuild => ({
    name,
    reported,
    build: (folder, program) => goBuild(folder, program, [flag, `-ldflags=-s -w -X ${PACKAGE_IMPORT}.pinned=${pin}`]),
  });
  const portable = [
    ...(wide ? [build("portable", "portable", "-tags=purego")] : []),
    ...(narrow ? [build("portable on 32-bit limbs", "portable", `-tags=${NARROW_TAG}`)] : []),
  ];
  if (wide === undefined) return portable;
  const cpus = cpusOf(assembly);
  const used = assembly.flatMap(({ codes }) => codes.map(({ kernel }) => kernel.instructionSet));
  const sets = hostCpu().instructionSets.filter((set) => !hasVectors(set) || used.includes(set));
  const pinned = sets.flatMap((set) =>
    ["general", ...cpus].map((cpu) => {
      const pin =
        String.fromCharCode("0".charCodeAt(0) + choiceFor(cpus, cpu, set)) +
        VECTOR_SETS.filter((each) => provides(set, featuresOf(each))).length;
      return build(cpus.length > 0 ? `${set}, ${cpu}` : set, implementationOn(set, assembly), "-tags=", pin);
    }),
  );
  return [
    build(`${sets[0]}, as CPUID picks it`, implementationOn(sets[0], assembly), "-tags="),
    ...portable,
    ...pinned.slice(cpus.length > 0 ? 0 : 1),
  ];
}

export function selfTestGo(source: FieldSource, printed: GoPackage): Promise<void> {
  return examine(goDriverOf(source, printed), builds(source, printed));
}
