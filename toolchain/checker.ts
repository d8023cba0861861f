/** The client of the checker binary, and the one place that starts it. */

import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { stringify } from "../ir/json.js";
import { atExit } from "../system/at-exit.js";
import { badInput, Failure, reasonOf } from "../system/failure.js";

const CHECKER_PATH = fileURLToPath(new URL("../../build/fieldsmith-checker", import.meta.url));

export type Request = { readonly request: string } & Readonly<Record<string, unknown>>;

/** `setting` is the member of the contract to blame, and `object` blames the object file. */
const failureSchema = z.object({
  error: z.string(),
  setting: z.string().optional(),
  object: z.boolean().optional(),
  internal: z.boolean().optional(),
});

function runChecker(binary: string, input: string): Promise<string> {
  return new Promise((resolve, reject) => {
    // In its own process group, so that the Ctrl-C that ends a search does not end the certification of its result.
    const child = spawn(binary, { stdio: ["pipe", "pipe", "inherit"], detached: true });
    const forget = atExit(() => child.kill());
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    // A broken pipe only means that the checker has ended, which "close" reports.
    child.stdin.on("error", () => {});
    child.on("error", (error) => {
      reject(new Failure("machine", `cannot start the checker ${binary}: ${reasonOf(error)}. Build it with \`make\`.`));
    });
    child.on("close", (status, signal) => {
      forget();
      if (status === 0) resolve(Buffer.concat(chunks).toString());
      else reject(new Error(`the checker ended with ${signal ?? `status ${status}`}`));
    });
    child.stdin.end(input);
  });
}

function readReply<T>(line: string, schema: z.ZodType<T>): T {
  const reply: unknown = JSON.parse(line);
  const failure = failureSchema.safeParse(reply);
  if (!failure.success) return schema.parse(reply);
  const { error, setting, object, internal } = failure.data;
  if (internal) throw new Error(error);
  throw object ? new Failure("rejected", error) : badInput(error, setting === undefined ? {} : { setting });
}

/** Sends the requests to one checker process and reads each reply with `schema`. An error reply is a Failure. */
export async function askAll<T>(
  requests: readonly Request[],
  schema: z.ZodType<T>,
  binary = CHECKER_PATH,
): Promise<T[]> {
  const output = await runChecker(binary, requests.map((request) => `${stringify(request)}\n`).join(""));
  const lines = output.split("\n").slice(0, -1);
  if (lines.length !== requests.length) throw new Error(`${requests.length} requests got ${lines.length} replies`);
  return lines.map((line) => readReply(line, schema));
}

export async function ask<T>(request: Request, schema: z.ZodType<T>): Promise<T> {
  const [reply] = await askAll([request], schema);
  return reply;
}
