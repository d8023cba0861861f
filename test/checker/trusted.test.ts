/** What the trust page says of the trusted code. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "./repository.js";

function linesUnder(folder: string, source: RegExp): number {
  const files = readdirSync(join(repository, folder), { recursive: true, encoding: "utf8" });
  const texts = files
    .filter((file) => source.test(file))
    .map((file) => readFileSync(join(repository, folder, file), "utf8"));
  return texts.join("").split("\n").length - 1;
}

for (const [folder, source] of [
  ["coq/Spec/", /\.v$/],
  ["checker/trusted/", /\.mli?$/],
] as const) {
  test(`the trust page gives the size of ${folder}, to the nearest hundred lines`, () => {
    const page = readFileSync(join(repository, "docs/trust.md"), "utf8");
    const row = page.split("\n").find((line) => line.startsWith(`| \`${folder}\` |`));
    const stated = row?.split("|")[2].trim();
    assert.equal(stated, (100 * Math.round(linesUnder(folder, source) / 100)).toLocaleString("en-US"));
  });
}
