import { testCurve } from "../../../test/primitives/curves.js";
import {
  extremeScalars,
  inPlaceCase,
  invalidCases,
  opensslCases,
  rfcCases,
  secretCalls,
  wycheproofEcdh,
} from "./cases.js";

testCurve({
  name: "p256",
  cases: {
    "RFC 5903, also in place": [...rfcCases(), inPlaceCase()],
    "agreement with OpenSSL": opensslCases(200),
    "scalars near 0 and the order": extremeScalars(),
    "invalid points and scalars": invalidCases(),
  },
  wycheproof: wycheproofEcdh,
  secretCalls,
});
