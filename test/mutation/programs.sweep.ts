/** `make program-mutants`: flipped bits in every committed header, with its best code and with its baseline code. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { generatedFolder } from "../library/libraries.js";
import { mutateProgram, PARTS, programOf } from "./programs.js";

const [flips, seed] = [Number(process.env.FLIPS), Number(process.env.SEED)];
const headers = readdirSync(generatedFolder, { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".h"),
);
const sets = [...new Set([hostCpu().instructionSets[0], "baseline"] as const)];

describe("no flipped bit that changes an answer is accepted", { concurrency: availableParallelism() }, () => {
  for (const [i, [header, set]] of headers.flatMap((each) => sets.map((one) => [each, one] as const)).entries()) {
    test(`${header}, ${set}`, async (t) => {
      const [program, random] = [await programOf(header, set), new Random(1000 * seed + i)];
      for (const part of PARTS.filter((each) => program.regions.some((region) => region.part === each))) {
        const { mutants, differing, accepted, falselyAccepted } = await mutateProgram(program, part, flips, random);
        t.diagnostic(`${part}: ${mutants} mutants, ${differing} differ, ${accepted} accepted`);
        assert.deepEqual(falselyAccepted, []);
      }
    });
  }
});
