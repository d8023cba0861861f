/** Enough of GitHub Actions to run the shipped workflow's jobs here. Whatever else a workflow uses is an error. */

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { outputOf, run, scratchFolder } from "../scratch.js";

type Values = Record<string, string>;

interface Step {
  readonly id?: string;
  readonly if?: string;
  readonly uses?: string;
  readonly with?: Values;
  readonly env?: Values;
  readonly run?: string;
}

export interface Workflow {
  readonly env: Values;
  readonly jobs: Record<string, { readonly env?: Values; readonly steps: readonly Step[] }>;
}

export interface Run {
  /** A bare repository, and the branch that the workflow runs on. */
  readonly remote: string;
  readonly branch: string;
  readonly environment: NodeJS.ProcessEnv;
  /** Folders by name. */
  readonly artifacts: Map<string, string>;
}

/** The PATH entries that a script has added. An install is the same in every job, so it is run once. */
const installs = new Map<string, string>();

class Job {
  readonly workspace = scratchFolder();
  readonly temp = scratchFolder();
  failed = false;
  log = "";
  private path: string;
  private readonly context: Values;

  constructor(
    private readonly workflowRun: Run,
    private readonly variables: Values,
    context: Values,
  ) {
    const github = { "github.ref_name": workflowRun.branch, "github.token": "token" };
    this.context = { ...github, "runner.temp": this.temp, "!cancelled()": "true", ...context };
    this.path = workflowRun.environment.PATH;
  }

  perform(step: Step): void {
    if (this.failed && !step.if?.includes("cancelled()")) return;
    if (step.if !== undefined && this.expand(step.if) === "") return;
    if (step.uses) this.use(step.uses.split("@")[0], this.expandAll(step.with));
    else this.script(step);
  }

  private expand(text: unknown): string {
    return `${text}`.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => {
      assert.ok(name in this.context || name.startsWith("steps."), `unknown expression ${name}`);
      return this.context[name] ?? "";
    });
  }

  private expandAll(values: Values = {}): Values {
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, this.expand(value)]));
  }

  private use(action: string, inputs: Values): void {
    const { remote, branch, artifacts } = this.workflowRun;
    if (action === "actions/checkout") {
      outputOf("git", ["clone", "--depth", "1", "--branch", branch, `${pathToFileURL(remote)}`, this.workspace]);
    } else if (action === "actions/upload-artifact") {
      artifacts.set(inputs.name, inputs.path);
    } else if (action === "actions/download-artifact") {
      assert.equal(inputs["merge-multiple"], "true");
      for (const [name, folder] of artifacts) {
        if (name.startsWith(inputs.pattern.replace(/\*$/, ""))) cpSync(folder, inputs.path, { recursive: true });
      }
    } else assert.equal(action, "actions/setup-node");
  }

  private script(step: Step): void {
    const added = installs.get(step.run) ?? this.execute(step);
    if (added === "") return;
    installs.set(step.run, added);
    this.path = `${added}:${this.path}`;
  }

  /** Returns what the script adds to the PATH. */
  private execute(step: Step): string {
    const folder = join(this.temp, "_runner_file_commands");
    mkdirSync(folder, { recursive: true });
    const names = ["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"];
    const files = Object.fromEntries(names.map((name) => [name, join(folder, name)]));
    for (const file of Object.values(files)) writeFileSync(file, "");
    const own = this.expandAll({ ...this.variables, ...step.env });
    const env = { ...this.workflowRun.environment, ...files, ...own, RUNNER_TEMP: this.temp, PATH: this.path };
    const args = ["--noprofile", "--norc", "-eo", "pipefail", "-c", this.expand(step.run)];
    const { status, stdout, stderr } = run("bash", args, { cwd: this.workspace, env });
    this.log += stdout + stderr;
    this.failed ||= status !== 0;
    for (const [, name, value] of readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)=(.*)$/gm)) {
      this.context[`steps.${step.id}.outputs.${name}`] = value;
    }
    return readFileSync(files.GITHUB_PATH, "utf8").trim();
  }
}

/** `context` has the values of expressions such as "matrix.shard". */
export function runJob(workflow: Workflow, name: string, workflowRun: Run, context: Values = {}) {
  const { env, steps } = workflow.jobs[name];
  const job = new Job(workflowRun, { ...workflow.env, ...env }, context);
  for (const step of steps) job.perform(step);
  return { failed: job.failed, log: job.log, workspace: job.workspace };
}
