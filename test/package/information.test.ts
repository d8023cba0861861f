/** `--help`, `fields` and `doctor`. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examples, firstSteps } from "../../cli/examples.js";
import { parseField } from "../../fields/modulus.js";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { fieldsmith } from "../scratch.js";
import { pathWith, runtimeTools } from "./installed.js";

test("every command's help ends in examples, whose options it has", () => {
  const overview = fieldsmith(["--help"]).stdout;
  assert.match(overview, /Examples:\n.*\n {2}fieldsmith doctor/);
  const commands = [...overview.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  assert.deepEqual(commands.sort(), Object.keys(examples).sort());
  for (const command of commands) {
    const [options, shown] = fieldsmith([command, "--help"]).stdout.split("Examples:");
    assert.ok(shown.includes(`fieldsmith ${command} `));
    const lines = [...examples[command], ...firstSteps].map(([, line]) => line).filter((l) => l.startsWith(command));
    for (const flag of lines.flatMap((line) => line.match(/ --?[a-z][a-z-]*/gi) ?? [])) {
      assert.match(options, new RegExp(`${flag}[ ,]`), command);
    }
  }
});

test("fields lists names that the other commands read as the prime that it shows", () => {
  const { fields } = JSON.parse(fieldsmith(["fields", "--json"]).stdout);
  const table = fieldsmith(["fields"]).stdout;
  assert.match(table, /^curve25519 +255 +saturated +4 +2\^255 - 19$/m);
  assert.ok(fields.length >= 16);
  for (const { name, aliases, expression, modulus } of fields) {
    for (const text of [name, expression, ...aliases]) assert.equal(parseField(text).modulus, BigInt(modulus));
    assert.match(table, new RegExp(`^${name} `, "m"));
  }
});

test("doctor measures the machine, and an optional tool's absence is only advice", () => {
  const { status, stdout } = fieldsmith(["doctor", "--json"], { env: { PATH: pathWith(runtimeTools) } });
  const { ready, cpu, timing, problems, advice } = JSON.parse(stdout);
  assert.deepEqual([status, ready, problems], [0, true, []]);
  assert.equal(cpu.microarchitecture, hostMicroarchitecture());
  assert.equal(cpu.instructionSets.includes("adx"), cpu.features.ADX && cpu.features.BMI1 && cpu.features.BMI2);
  assert.match(timing.clock, /^(tsc|counters)$/);
  assert.ok(timing.noise >= 0.01);
  assert.match(advice.join(), /clang is not installed/);
});

test("doctor names every missing or broken tool with its package, and still reports the rest", () => {
  const PATH = pathWith(runtimeTools.filter((tool) => !["nasm", "mkfifo", "cc"].includes(tool)));
  writeFileSync(join(PATH, "cc"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const { status, stdout } = fieldsmith(["doctor"], { env: { PATH } });
  assert.equal(status, 2);
  const expected = [/nasm is not installed.*package nasm/, /cc does not run.*package gcc/, /Code cannot be timed/];
  for (const line of [...expected, /^Features +.*ADX/m, /^Not ready/m]) assert.match(stdout, line);
});
