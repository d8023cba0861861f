import { test } from "node:test";
import { hostCpu } from "../../../optimizer/index.js";
import { assertEveryLength } from "./cases.js";

const implementations = [...hostCpu().instructionSets, "portable"];

for (const implementation of implementations) {
  test(`every split of every length, ${implementation}`, () => assertEveryLength(implementation, 1));
}

test("every length, with Poly1305's vector code from its first turn on", () => {
  assertEveryLength(implementations[0], 29, "-DFIELDSMITH_POLY1305_VECTOR_BYTES=0");
});
