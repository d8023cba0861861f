import { testAgainstLibsodium, testCurve } from "../../../test/primitives/curves.js";
import {
  edgeCases,
  expandedCases,
  flippedCases,
  opensslCases,
  rfcCases,
  secondHalfCases,
  secretCalls,
  wycheproofEd25519,
} from "./cases.js";

const [random, edges] = [opensslCases(300), [...edgeCases(), ...flippedCases()]];

testAgainstLibsodium("ed25519", [...random.filter(({ call }) => call[0] !== "in_place"), ...edges]);

testCurve({
  name: "ed25519",
  cases: {
    "the vectors of RFC 8032": rfcCases(),
    "agreement with OpenSSL": random,
    "invalid points and malleable signatures": edges,
    "the second half of a secret key changes no signature": secondHalfCases(),
    "an expanded key signs until it is wiped": expandedCases(),
  },
  wycheproof: wycheproofEd25519,
  secretCalls,
});
