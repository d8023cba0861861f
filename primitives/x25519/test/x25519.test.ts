import { testAgainstLibsodium, testCurve } from "../../../test/primitives/curves.js";
import { inBatches, opensslCases, rfcCases, secretCalls, smallOrderCases, wycheproofX25519 } from "./cases.js";

const [random, small] = [opensslCases(300), smallOrderCases()];

testAgainstLibsodium("x25519", [...random, ...small]);

testCurve({
  name: "x25519",
  cases: {
    "the vectors of RFC 7748": rfcCases(),
    "agreement with OpenSSL": random,
    "zero secrets": small,
    "batches of every size": inBatches([...random.slice(0, 300), ...small]),
  },
  wycheproof: () => [...wycheproofX25519(), ...inBatches(wycheproofX25519())],
  secretCalls,
  hasAvx512: true,
});
