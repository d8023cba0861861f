/** The self-test of a crate: its root becomes that of a program, in each implementation that this CPU can run. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FieldCode, FieldSource } from "../../emitter/language.js";
import { pinsOf } from "../../emitter/rust/calls.js";
import { ROOT_PATH } from "../../emitter/rust/crate.js";
import { scalarPart } from "../../ir/features.js";
import { hostCpu } from "../../optimizer/index.js";
import type { TextFile } from "../../system/files.js";
import { rustc } from "../../toolchain/rust.js";
import { type Driver, type DriverBuild, examine } from "../self-test/examine.js";
import { callees } from "../self-test/protocol.js";
import { elementCases } from "./rust-cases.js";
import { fiatCases } from "./rust-fiat.js";

const beside = (name: string): string =>
  readFileSync(new URL(`../../../project/languages/${name}.rs`, import.meta.url), "utf8");

/** For the code of one word size. `entry` follows the crate's root, and calls `self_test::answer`. */
export function crateDriver(
  source: FieldSource,
  code: FieldCode,
  files: readonly TextFile[],
  entry = beside("rust-main"),
): Driver {
  const { calls, expressions, items } = source.api === "fiat" ? fiatCases(source.name, code) : elementCases(code);
  const arms = callees({ calls }).map((call, number) => `${number} => ${expressions[call.function]},`);
  const cases = `fn cases(function: u64, c: &mut Call) -> u64 {\nmatch function {\n${arms.join("\n")}\n_ => unreachable!(),\n}\n}`;
  const rooted = files.map(({ path, text }) => ({
    path,
    text: path === ROOT_PATH ? `${text}\nmod self_test;\n${entry}` : text,
  }));
  return {
    subject: `The crate ${source.name}`,
    reporter: "implementation()",
    calls,
    files: [...rooted, { path: "src/self_test.rs", text: [beside("rust-driver"), items, cases].join("\n") }],
  };
}

function buildOf({ name }: FieldSource, title: string, set: string, options: readonly string[]): DriverBuild {
  return {
    name: title,
    reported: scalarPart(set),
    async build(folder, program) {
      const built = await rustc(folder, name, [
        ...options,
        "-Cstrip=debuginfo",
        join(folder, ROOT_PATH),
        "-o",
        program,
      ]);
      return built.succeeded ? undefined : `rustc ${built.exceeded ?? "rejects it"}\n${built.output}`;
    },
  };
}

const setting = (name: string, value: string): string => `--cfg=fieldsmith_${name}="${value}"`;

/** The build with no setting is optimized, as a user's is. The others are not, and so check for overflow. */
function wideBuilds(source: FieldSource, { kernels }: FieldCode): DriverBuild[] {
  const used = kernels.flatMap(({ assembly }) => assembly.map((code) => code.instructionSet));
  const sets = hostCpu().instructionSets.filter((set) => used.includes(set));
  const pins = pinsOf(kernels);
  const forced = sets.flatMap((set) =>
    pins.map((pin) => buildOf(source, `${set} for ${pin}`, set, [setting("force", set), setting("pin", pin)])),
  );
  return [
    buildOf(source, `${sets[0]}, as CPUID picks it`, sets[0], ["-O"]),
    buildOf(source, "portable", "portable", [setting("force", "portable")]),
    ...forced.slice(pins.length === 1 ? 1 : 0),
  ];
}

export async function selfTestCrate(source: FieldSource, files: readonly TextFile[]): Promise<void> {
  const { wide, narrow } = source;
  if (wide) await examine(crateDriver(source, wide, files), wideBuilds(source, wide));
  if (narrow) {
    const build = buildOf(source, "on 32-bit limbs", "portable", [setting("word", "32")]);
    await examine(crateDriver(source, narrow, files), [build]);
  }
}
