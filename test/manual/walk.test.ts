/** The manual opens with what a new user types first, so that runs here as it stands. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { marked } from "marked";
import { mainScript, outputOf, scratchFolder } from "../scratch.js";

/** A project that has installed the checkout's command, where `npx` finds it. */
function project(): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(mainScript, join(folder, "node_modules/.bin/fieldsmith"));
  return folder;
}

test("the walk from a prime to a running program prints what the page shows", () => {
  const [, walk] = readFileSync("docs/start.md", "utf8").split(/^## /m);
  const cwd = project();
  const env = { ...process.env, npm_config_offline: "true" };
  const seen = new Set<string>();
  let [file, output] = ["", ""];
  for (const block of marked.lexer(walk)) {
    if (block.type === "paragraph") file = /Save this as\s`(.+)`/.exec(block.text)?.[1] ?? "";
    if (block.type !== "code") continue;
    if (block.lang === "sh") output = outputOf("sh", ["-ec", block.text], { cwd, env });
    else if (block.lang === "text") assert.equal(output, `${block.text}\n`);
    else writeFileSync(join(cwd, file), `${block.text}\n`);
    seen.add(block.lang);
  }
  assert.deepEqual([...seen].sort(), ["c", "sh", "text"]);
});
