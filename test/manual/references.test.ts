/** Whatever the manual points at must be there: pages, headings, files and make targets. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { marked, type Token } from "marked";
import { outputOf } from "../scratch.js";

const files = outputOf("git", ["ls-files", "-co", "--exclude-standard"]).split("\n").filter(existsSync);
const pages = files.filter((file) => /^(docs\/)?[^/]+\.md$/.test(file));
const read = (file: string): string => readFileSync(file, "utf8");

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  const headings = tokensOf(read(page)).flatMap((token): string[] => (token.type === "heading" ? [token.text] : []));
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function brokenLinks(markdown: string, page: string): string[] {
  return tokensOf(markdown)
    .flatMap((token): string[] => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => {
      if (/^https?:/.test(href)) return false;
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
}

/** These look like our files, and are a user's, another project's or an example. */
const foreign = new Set(["fields/fieldsmith.toml", "Divstep/divstep_bounds.ml", "Foo.v", "FooProof.v"]);
const folders = new Set(files.flatMap((file) => (file.includes("/") ? [file.split("/")[0]] : [])));

/** A path may leave out the folders above it. `*`, `NAME` and `SYMBOL` stand for any name. */
function missingPaths(markdown: string): string[] {
  return tokensOf(markdown)
    .flatMap((token): string[] => (token.type === "codespan" ? [token.text] : []))
    .filter((text) => /^[\w*][\w*./-]*$/.test(text) && !foreign.has(text))
    .filter((text) => /\.(v|mli?|ts|mk)$/.test(text) || (text.includes("/") && folders.has(text.split("/")[0])))
    .filter((path) => {
      const pattern = path
        .replace(/\/$/, "")
        .replaceAll(".", "\\.")
        .replace(/\*|NAME|SYMBOL/g, "[^/]+");
      const matcher = new RegExp(`(^|/)${pattern}(/|$)`);
      return !files.some((file) => matcher.test(file));
    });
}

const rules = files.filter((file) => /^Makefile$|\.mk$/.test(file)).map(read);

function missingTargets(markdown: string): string[] {
  return [...markdown.matchAll(/(?:`|^|&& )make ([a-z][a-z-]*)(?=`|$| +[A-Z#&])/gm)]
    .map(([, target]) => target)
    .filter((target) => !rules.some((text) => new RegExp(`^${target}:`, "m").test(text)));
}

for (const page of pages) {
  test(`the links, paths and make targets of ${page} exist`, () => {
    const text = read(page);
    // The changelog names what is gone.
    const missing = page === "CHANGELOG.md" ? [] : [...missingPaths(text), ...missingTargets(text)];
    assert.deepEqual([...brokenLinks(text, page), ...missing], []);
  });
}

test("a missing page, heading, file or target is noticed", () => {
  const links = "[a](none.md), [b](trust.md#none), [c](#none), ![d](none.svg), [e](trust.md#the-theorem)";
  assert.deepEqual(brokenLinks(`| A |\n| - |\n| ${links} |`, "docs/start.md"), [
    "none.md",
    "trust.md#none",
    "#none",
    "none.svg",
  ]);
  assert.deepEqual(missingPaths("`coq/None/`, `None.v`, `coq/Spec/`, `formulas/NAME.formula`"), [
    "coq/None/",
    "None.v",
  ]);
  assert.deepEqual(missingTargets("`make none`, `make test`"), ["none"]);
});

test("the README lists every page", () => {
  const readme = read("README.md");
  const unlisted = pages.filter((page) => page !== "README.md" && !readme.includes(`](${page})`));
  assert.deepEqual(unlisted, []);
});

test("the pages that source files name exist", () => {
  const named = files.flatMap((file) => read(file).match(/(?<![\w/])docs\/[\w-]+\.md/g) ?? []);
  const missing = named.filter((page) => !pages.includes(page));
  assert.deepEqual(missing, []);
});
