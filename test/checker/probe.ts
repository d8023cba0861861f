/** The client of the second binary, which answers the requests that only tests make. */

import { join } from "node:path";
import type { z } from "zod";
import { askAll, type Request } from "../../toolchain/checker.js";
import { repository } from "./repository.js";

export const PROBE_PATH = join(repository, "build/dune/default/probe/probe.exe");

export function probeAll<T>(requests: readonly Request[], schema: z.ZodType<T>): Promise<T[]> {
  return askAll(requests, schema, PROBE_PATH);
}

export async function probeOne<T>(request: Request, schema: z.ZodType<T>): Promise<T> {
  const [reply] = await probeAll([request], schema);
  return reply;
}
