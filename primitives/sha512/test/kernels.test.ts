import { describe } from "node:test";
import { constant, countOffByOne, renamed, testNearMisses } from "../../../test/primitives/near-misses.js";
import { sha512Jobs } from "../kernels.js";

const jobs = await sha512Jobs();

testNearMisses(jobs, {
  sha512_load: { "bytes in their own order": constant(0x0001020304050607n, 0x0706050403020100n) },
  sha512_rounds: {
    "a scalar rotation that is one short": countOffByOne(/^rorx$/),
    "a vector shift that is one short": countOffByOne(/^vpsrlq$/),
  },
  sha512_last: { "or in place of and": renamed(/^and$/, "or") },
});

describe("without AVX2", () => {
  const scalar = (job: (typeof jobs)[string]) => ({
    ...job,
    instructionSets: ["baseline"] as const,
    variants: async () => (await job.variants()).filter(({ features }) => !features?.length),
  });
  testNearMisses(
    { load: scalar(jobs.sha512_load), rounds: scalar(jobs.sha512_rounds) },
    {
      load: { "bytes in their own order": renamed(/^bswap$/, "not") },
      rounds: { "a shift that is one short": countOffByOne(/^shr$/) },
    },
  );
});
