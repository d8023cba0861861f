/** The self-test of a primitive's header finds a fault in its C, and `retune` then writes nothing. */

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { primitives } from "../../primitives/index.js";
import { implementationsOf, selfTest } from "../../project/self-test/run.js";
import { fieldsmith, outputOf } from "../scratch.js";
import { includeFolder, scratchFile } from "./kit.js";

const FAULTS: Record<string, readonly [right: string, wrong: string, blamed: string]> = {
  x25519: ["UINT64_C(0x3fffffffffffffff)", "UINT64_C(0x1fffffffffffffff)", "fieldsmith_x25519"],
  ed25519: ["UINT64_C(0x3fffffffffffffff)", "UINT64_C(0x1fffffffffffffff)", "fieldsmith_ed25519_\\w+"],
  p256: ["_is_same(length, 33)", "_is_same(length, 32)", "fieldsmith_p256_ecdh"],
  poly1305: ["UINT64_C(0xffffffc0fffffff)", "UINT64_C(0xfffffff0fffffff)", "fieldsmith_poly1305"],
  chacha20poly1305: ["_is_same(authentic, 0)", "_is_same(authentic, 2)", "fieldsmith_chacha20poly1305_decrypt"],
};

for (const name of Object.keys(primitives)) {
  test(`the self-test passes ${name}.h, and fails it with one planted fault`, async () => {
    const [right, wrong, blamed] = FAULTS[name];
    const text = readFileSync(join(includeFolder, "fieldsmith", `${name}.h`), "utf8");
    const own = await import(`../../primitives/${name}/self-test.js`);
    const trial = { file: name, text, reporter: `fieldsmith_${name}_implementation`, ...own.selfTest() };
    const portable = implementationsOf([]).filter((each) => each.name === "portable");
    await selfTest(trial, portable);
    assert.ok(text.includes(right));
    await assert.rejects(selfTest({ ...trial, text: text.replace(right, wrong) }, portable), {
      kind: "not-certified",
      message: new RegExp(`${blamed} gives a wrong result`),
    });
  });
}

test("retune writes no header that fails its self-test in one implementation", () => {
  const [project, tools] = [scratchFile(), scratchFile()];
  for (const folder of [project, tools]) mkdirSync(folder);
  writeFileSync(join(project, "fieldsmith.toml"), '[[primitive]]\nname = "poly1305"\n');
  // A compiler that gets the clamping of r wrong, in the build of the baseline code alone.
  const script = `#!/bin/sh
case "$*" in *FORCE_BASELINE*self-test.c*)
  for word; do
    case $word in *self-test.c) source=$word folder=$(dirname "$word") word=$folder/planted.c;; esac
    shift && set -- "$@" "$word"
  done
  { sed s/0xffffffc0fffffff/0xfffffff0fffffff/ "$folder/header.h"; tail -n +2 "$source"; } > "$folder/planted.c"
esac
exec ${outputOf("which", ["cc"]).trim()} "$@"
`;
  writeFileSync(join(tools, "cc"), script, { mode: 0o755 });
  const [command, header] = [["retune", project, "--time", "0"], join(project, "include/fieldsmith/poly1305.h")];
  const planted = fieldsmith(command, { env: { ...process.env, PATH: `${tools}:${process.env.PATH}` } });
  assert.equal(planted.status, 1, planted.stderr);
  assert.match(planted.stderr, /implementation baseline: fieldsmith_poly1305 gives a wrong result/);
  assert.ok(!existsSync(header));
  assert.equal(fieldsmith(command).status, 0);
  assert.ok(existsSync(header));
});
