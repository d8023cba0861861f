/** What is scanned on small cores, and which of its arguments are public. */

import assert from "node:assert/strict";
import type { Trial } from "../../../project/self-test/driver.js";
import { fieldTrial, narrowView } from "../../../project/self-test/field.js";
import { type Call, callees } from "../../../project/self-test/protocol.js";
import { mainScript, outputOf } from "../../scratch.js";
import { committedTrial, type Library } from "../libraries.js";
import { type Build, leaksOn } from "./scan.js";

export const describe = ({ core, compiler, level }: Build): string => `${core} under ${compiler} ${level}`;

/** Values do not matter to a scan, so one call does for each function, each length and each status. */
function distinct(trial: Trial, mostElements: number): Trial {
  const size = (given: Call["arguments"][number]) => (typeof given === "object" ? given.elements.length : 0);
  const shape = (call: Call) => `${call.function} ${call.arguments.map((x) => (typeof x === "number" ? x : size(x)))}`;
  const short = trial.calls.filter((call) => call.arguments.every((given) => size(given) <= mostElements));
  const calls = [...new Map(short.reverse().map((call) => [shape(call), call])).values()];
  assert.equal(callees({ ...trial, calls }).length, callees(trial).length);
  return { ...trial, calls };
}

/** On the limbs that the core takes by itself, and on 64-bit limbs if the header has both. */
export function fieldLeaks(build: Build, library: Library): string[] {
  const wide = library.narrow ? [{ ...library, text: `#define FIELDSMITH_WORD 64\n${library.text}` }] : [];
  return [narrowView(library), ...wide].flatMap((view) =>
    leaksOn(build, distinct(fieldTrial(view, 8), 16 * view.field.limbs + 200)),
  );
}

/** The C of `synth --format c`, which must stand in for those functions of the library. */
export function synthLeaks(build: Build, library: Library, ops: readonly string[]): string[] {
  const { name, field } = library;
  const command = ["synth", `${field.modulus}`, "--name", name, "--strategy", field.strategy, "--format", "c", "--op"];
  const text = outputOf(process.execPath, [mainScript, ...command, ops.join(",")]);
  const asKernels = fieldTrial(
    { ...library, text: ops.map((op) => `void ${name}_${op}();`).join("\n"), api: { kind: "fiat" } },
    1,
  );
  assert.equal(asKernels.calls.length, ops.length);
  return leaksOn(build, { ...asKernels, text });
}

/** These see no secret, and may branch. */
const PUBLIC_FUNCTIONS = ["fieldsmith_ed25519_verify", "fieldsmith_p256_is_valid_point"];

export async function primitiveLeaks(build: Build, name: string): Promise<string[]> {
  const all = await committedTrial(`include/fieldsmith/${name}.h`);
  const secret = { ...all, calls: all.calls.filter((call) => !PUBLIC_FUNCTIONS.includes(call.function)) };
  // A signature's time goes into its scalar multiplication, whatever the message.
  const trial = name === "ed25519" ? { ...secret, calls: callees(secret) } : distinct(secret, 700);
  return leaksOn(build, trial, (call, position) => call.function === "fieldsmith_p256_ecdh" && position === 2);
}
