/** workflows/retune.yml, linted, and run against a bare repository and a stand-in for `gh`. The tests are one story. */

import assert from "node:assert/strict";
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { runJob } from "./actions.js";
import { npmEnvironment, pack } from "./installed.js";

const text = readFileSync("workflows/retune.yml", "utf8");
const workflow = parse(text);

test("actionlint accepts the workflow, and not a misspelt one", () => {
  const lint = (input: string) => run("build/actionlint", ["-"], { input });
  const { status, stdout } = lint(text);
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
  assert.match(lint(text.replace("matrix.shard", "matrix.shards")).stdout, /"shards" is not defined/);
});

test("no script holds an expression", () => {
  for (const { steps } of Object.values(workflow.jobs)) {
    for (const step of steps) assert.doesNotMatch(step.run ?? "", /\$\{\{/);
  }
});

// Names that would do harm if a shell read them as code.
const branch = "main$(>harmed)";
const project = "our fields";
const proposal = `fieldsmith/${branch}`;
workflow.env.PROJECT = project;

const [remote, hub] = [scratchFolder(), scratchFolder()];
const git = (...args: string[]) => outputOf("git", args, { cwd: remote }).trim();
const calls = () => readFileSync(join(hub, "calls"), "utf8").trim().split("\n");
const environment = {
  ...npmEnvironment,
  PATH: `${resolve("test/package/fixtures")}:${process.env.PATH}`,
  HUB: hub,
  GITHUB_SERVER_URL: "https://example.com",
  GITHUB_REPOSITORY: "team/repository",
};

function createRepository(): void {
  const tree = scratchFolder();
  for (const folder of [project, "tools"]) mkdirSync(join(tree, folder));
  copyFileSync(pack(), join(tree, workflow.env.PACKAGE));
  const field = 'name = "f"\nprime = "2^127 - 1"\nops = ["mul", "square"]\noutputs = ["gnu"]';
  writeFileSync(join(tree, project, "fieldsmith.toml"), `[[field]]\n${field}\ninstruction_sets = ["baseline"]\n`);
  git("init", "--bare", "--initial-branch", branch);
  git("--work-tree", tree, "add", "--all");
  git("--work-tree", tree, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Begin");
}

function tuneShard(artifacts: Map<string, string>, index: number, time: string) {
  const shard = workflow.jobs.tune.strategy.matrix.shard[index];
  const context = { "matrix.shard": shard, "strategy.job-index": `${index}`, "inputs.time": time };
  return runJob(workflow, "tune", { remote, branch, environment, artifacts }, context);
}

const propose = (artifacts: Map<string, string>) =>
  runJob(workflow, "propose", { remote, branch, environment, artifacts });

function succeeds({ failed, log, workspace }: ReturnType<typeof runJob>): string {
  assert.equal(failed, false, log);
  assert.equal(existsSync(join(workspace, "harmed")), false);
  return log;
}

/** The functions of the proposal that have been raced. */
function raced(): string[] {
  const races = (symbol: string) => JSON.parse(git("show", `${proposal}:${project}/results/${symbol}.json`)).races;
  return ["f_mul", "f_square"].filter((symbol) => races(symbol).length > 0);
}

const found = new Map<string, string>();
const only = (index: number) => new Map([[...found][index]]);

test("the first shard's results become a pull request, whose plots are in its commit", () => {
  createRepository();
  const base = git("rev-parse", branch);
  for (const index of workflow.jobs.tune.strategy.matrix.shard.keys()) succeeds(tuneShard(found, index, "100 ms"));
  succeeds(propose(only(0)));
  assert.equal(calls().length, 1);
  assert.ok(calls()[0].startsWith(`pr create --head ${proposal} --base ${branch} --title`));
  assert.deepEqual([git("rev-parse", branch), git("rev-parse", `${proposal}^`)], [base, base]);
  assert.equal(raced().length, 1);

  const body = readFileSync(join(hub, "body.md"), "utf8");
  assert.match(body, /The checker certified 2 kernels/);
  const plots = [...body.matchAll(/https:\/\/example.com\/team\/repository\/raw\/(\w+)\/(\S+\.svg)/g)];
  assert.ok(plots.length > 0);
  for (const [, commit, path] of plots) assert.match(git("show", `${commit}:${path}`), /<svg/);
});

test("a later run adds to the open pull request, and loses nothing of it", () => {
  succeeds(propose(only(1)));
  assert.match(calls()[1], /^pr edit 7 /);
  assert.deepEqual(raced(), ["f_mul", "f_square"]);
});

function leavesEverything(action: () => void): void {
  const state = () => [git("for-each-ref"), calls()];
  const before = state();
  action();
  assert.deepEqual(state(), before);
}

test("results that are proposed already are not proposed again", () => {
  leavesEverything(() => assert.match(succeeds(propose(found)), /Nothing new/));
});

test("once the pull request is merged, a run that finds nothing does nothing", () => {
  git("update-ref", `refs/heads/${branch}`, proposal);
  git("update-ref", "-d", `refs/heads/${proposal}`);
  rmSync(join(hub, "body.md"));
  leavesEverything(() => {
    const artifacts = new Map();
    succeeds(tuneShard(artifacts, 0, "0"));
    assert.match(succeeds(propose(artifacts)), /Nothing new/);
  });
});

test("wrong code from a runner is never proposed", () => {
  const forged = scratchFolder();
  cpSync([...found.values()][0], forged, { recursive: true });
  const path = join(forged, "0/results/f_mul.json");
  const stored = readFileSync(path, "utf8");
  const edited = stored.replace(/\badd /g, "sub ").replace(/"generation": ?\d+/, '"generation": 9');
  assert.notEqual(edited, stored);
  writeFileSync(path, edited);
  leavesEverything(() =>
    assert.match(propose(new Map([["fieldsmith-0", forged]])).log, /f_mul.*(refused|dropped|not certified)/),
  );
});

test("a budget that is shell code is only a bad budget", () => {
  const { failed, log, workspace } = tuneShard(new Map(), 0, '1s"; touch harmed; "$(touch harmed)');
  assert.equal(failed, true);
  assert.match(log, /--time needs a duration/);
  assert.equal(existsSync(join(workspace, "harmed")), false);
});
