/** The fixtures are from those releases, and are never made again. Their libraries are cut down to `mul`. */

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gnuFile, nasmFile } from "../../emitter/assembly/files.js";
import { loopHeads } from "../../emitter/assembly/syntax.js";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { checkpointPath } from "../../project/build/checkpoint.js";
import { inFrame } from "../../project/store/frames.js";
import { instructionText } from "../../project/store/kernel-text.js";
import { codeIn } from "../../project/store/printed-code.js";
import { recordFunctions } from "../../project/store/record.js";
import { readFunction, readStore } from "../../project/store/store.js";
import { verdictsOnResults } from "../../project/verify/claims.js";
import { lacksAdx } from "../cli/tuned-product.js";
import { generatedFolder } from "../library/libraries.js";
import { fieldsmith } from "../scratch.js";
import { copyOf, newPath, newProject, retune, succeeds } from "./projects.js";

const fixtures = "test/project/fixtures";

function filesOf(release: string, name: string): string {
  const folder = newPath();
  mkdirSync(folder);
  for (const file of readdirSync(join(fixtures, release)).filter((each) => each.startsWith(name))) {
    copyFileSync(join(fixtures, release, file), join(folder, file));
  }
  return folder;
}

const functionsIn = (folder: string, name: string) =>
  recordFunctions(join(folder, `${name}.json`), readFileSync(join(folder, `${name}.json`), "utf8"));

const code = ({ instructions, constants }) => [instructions.map(instructionText), constants];

/** Apart from the frame, which a header's code now keeps above rsp. */
const mnemonics = ({ kernel }) =>
  kernel.instructions.filter(({ operands }) => operands[0]?.register !== 4).map(({ mnemonic }) => mnemonic);

for (const [release, name, results] of [
  ["0.1.0", "stored_mul", 1],
  ["0.1.0", "poly1305", 2],
  ["0.2.0", "t_fp2_mul", 1],
  ["0.2.0", "m", 4],
  ["0.5.0", "two", 2],
] as const) {
  test(`the tuned code and the figures in ${name}.json of ${release} outlive the command that verify names`, () => {
    const folder = filesOf(release, name);
    const before = functionsIn(folder, name);
    assert.equal(before.flatMap((stored) => stored.races).length, results);
    const { status, stdout } = fieldsmith(["verify", folder]);
    assert.equal(status, 1);
    succeeds(.../run `fieldsmith ([^`]*)`/.exec(stdout)[1].split(" "));
    succeeds("verify", folder);
    for (const old of before) {
      const now = functionsIn(folder, name).find(({ symbol }) => symbol === old.symbol);
      assert.deepEqual(
        [now.results.map(mnemonics), now.races],
        JSON.parse(JSON.stringify([old.results.map(mnemonics), old.races])),
      );
    }
  });
}

test("old code races a new search, and its race gives way to this CPU's", { skip: lacksAdx }, () => {
  const folder = filesOf("0.1.0", "stored_mul");
  const [{ id }] = functionsIn(folder, "stored_mul")[0].results;
  succeeds("tune", "2^127 - 1", "--name", "stored", "--op", "mul", "--evals", "20", "--no-compare", "--out", folder);
  const [{ races }] = functionsIn(folder, "stored_mul");
  assert.deepEqual(
    races.map(({ cpu, cycles }) => [cpu, id in cycles]),
    [[hostMicroarchitecture(), true]],
  );
});

test("a project of 0.2.0 keeps its results, and its search resumes", () => {
  const folder = copyOf(join(fixtures, "0.2.0/project"));
  const before = readFunction(folder, "f_mul");
  retune(folder, "--time", "0");
  const { results, races } = readFunction(folder, "f_mul");
  assert.deepEqual([results, races], [before.results, before.races]);
  mkdirSync(join(folder, ".fieldsmith"));
  copyFileSync(join(folder, "checkpoint.json"), checkpointPath(folder, hostMicroarchitecture(), "f_mul", "baseline"));
  assert.match(retune(folder, "--time", "2s").stderr, /f_mul baseline: resuming after 1\.7 s/);
});

test("every straight-line kernel of the first releases' instruction sets reads back from both syntaxes", () => {
  const kernels = [...readStore(generatedFolder).values()].flatMap(({ results }) =>
    results.map(({ kernel }) => kernel),
  );
  for (const kernel of kernels.filter((each) => loopHeads(each).size === 0 && each.instructionSet !== "avx512")) {
    const file = { header: [], functions: ["f", "g"].map((symbol) => ({ symbol, kernel })) };
    assert.deepEqual(code(codeIn(gnuFile(file), "f", "gnu")), code(kernel));
    assert.deepEqual(code(codeIn(nasmFile(file), "g", "nasm")), code(kernel));
  }
  assert.equal(
    codeIn(gnuFile({ header: [], functions: [{ symbol: "f", kernel: kernels[0] }] }), "g", "gnu"),
    undefined,
  );
});

test("code gives up the red zone with its schedule unchanged, and is refused until it does", async () => {
  for (const framePointer of [false, true]) {
    const manifest = `[[field]]\nname = "f"\nprime = "p521"\nops = ["mul", "add"]\noutputs = ["gnu"]\nframe_pointer = ${framePointer}\n`;
    const { contract, results } = readFunction(newProject(manifest), "f_mul");
    const frame = { convention: "sysv", framePointer, redZone: false };
    const moved = results.map((result) => ({ ...result, kernel: inFrame(result.kernel, frame) }));
    assert.deepEqual(moved.map(mnemonics), results.map(mnemonics));
    const verdicts = await verdictsOnResults(
      [...moved, ...results].map((result) => ({ symbol: "f", contract, frame, result })),
    );
    assert.deepEqual(
      verdicts.map(({ certified }) => certified),
      [true, true, false, false],
    );
  }
});
