/** Go packages in a user's module, and the self-test's program as that user's. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { elementTrial } from "../../project/languages/go-self-test.js";
import { answersIn, mismatch, questions } from "../../project/self-test/protocol.js";
import { PACKAGE_IMPORT } from "../../toolchain/go.js";
import { newProject } from "../project/projects.js";
import { outputOf, run } from "../scratch.js";

export type Variables = Readonly<Record<string, string>>;

export const GO_MOD = "module user\n\ngo 1.19\n";

/** A module with the package user/field, from those further lines of its table. */
export function newModule(table: string, files: Record<string, string> = {}): string {
  const manifest = `[[field]]\nname = "field"\nlanguage = "go"\n${table}\n`;
  return newProject(manifest, { "go.mod": GO_MOD, ...files });
}

export function goIn(folder: string, args: readonly string[], variables: Variables = {}): string {
  const { status, stdout, stderr } = run("go", args, { cwd: folder, env: { ...process.env, ...variables } });
  assert.equal(status, 0, `go ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export function assertClean(folder: string, ...tags: string[]): void {
  assert.equal(outputOf("gofmt", ["-d", "field"], { cwd: folder }), "");
  for (const tag of ["", ...tags]) goIn(folder, ["vet", `-tags=${tag}`, "./..."]);
}

/** A program that calls every function of `Element`. */
export class Caller {
  readonly path: string;
  private readonly trial: ReturnType<typeof elementTrial>;

  constructor(folder: string, modulus: bigint, variables: Variables = {}, flags: readonly string[] = []) {
    this.trial = elementTrial(modulus, [], modulus >> 64n === 0n ? 427 : 109);
    this.path = join(folder, "caller", "program");
    mkdirSync(join(folder, "caller"), { recursive: true });
    writeFileSync(join(folder, "caller", "main.go"), this.trial.main.replace(PACKAGE_IMPORT, "user/field"));
    goIn(folder, ["build", ...flags, "-o", this.path, "./caller"], variables);
  }

  /** The implementation that it ran, or else its first wrong answer. */
  outcome(emulator: readonly string[] = [], variables: Variables = {}): string {
    const [asked, answered] = [`${this.path}.questions`, `${this.path}.answers`];
    writeFileSync(asked, questions(this.trial));
    const [command, ...args] = [...emulator, this.path, asked, answered];
    const reported = outputOf(command, args, { env: { PATH: process.env.PATH, ...variables } });
    return mismatch(this.trial, answersIn(readFileSync(answered), this.trial.calls)) ?? reported;
  }
}

export const TWO_LIMBS = { modulus: 2n ** 127n - 1n, table: 'prime = "2^127 - 1"\nstrategy = "montgomery"' };

/** Every half and every quarter is alive until the sum is known, so more elements take more spills. */
export function spreading(count: number): string {
  const each = (text: (i: number) => string, separator: string) =>
    Array.from({ length: count }, (_, i) => text(i)).join(separator);
  return `out r = ${each((i) => `r${i}`, " ")}
in a = ${each((i) => `a${i}`, " ")}
${each((i) => `h${i} = a${i}/2\nq${i} = h${i}/2`, "\n")}
sum = (${each((i) => `q${i}`, " + ")})/2
${each((i) => `r${i} = (h${i} + sum)/2 + q${i}`, "\n")}
`;
}

/** With the functions that runtime_test.go calls, and that file. */
export function runtimeModule(): string {
  return newModule(`${TWO_LIMBS.table}\nformulas = ["framed.formula", "spilling.formula"]`, {
    "framed.formula": spreading(8),
    "spilling.formula": spreading(30),
    "runtime_test.go": readFileSync("test/go/runtime_test.go", "utf8"),
  });
}
