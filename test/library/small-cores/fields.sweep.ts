/** Every function of each kind of field, on each small core and at each level. */

import { committedLibrary, newLibrary } from "../libraries.js";
import { builds, scan, withoutMultiplier } from "./matrix.js";
import { fieldLeaks, synthLeaks } from "./subjects.js";

const libraries = {
  "a Montgomery field": await newLibrary("2^128 - 2^97 - 1", "--strategy", "montgomery"),
  "a field with Tonelli and Shanks": await newLibrary("2^64 - 2^32 + 1"),
  "a saturated field": await newLibrary("2^191 - 19"),
  "an unsaturated field": await committedLibrary("poly1305"),
  "a field of Dettman's": await newLibrary("2^150 - 3", "--strategy", "dettman"),
  "Fiat's Montgomery API": await newLibrary("p256", "--api", "fiat"),
  "Fiat's 32-bit Montgomery API": await newLibrary("p224", "--api", "fiat", "--word", "32"),
  "Fiat's 32-bit unsaturated API": await newLibrary("curve25519", "--api", "fiat", "--word", "32"),
  "Fiat's unsaturated API": await newLibrary("curve25519", "--api", "fiat"),
};
const synthesized = await committedLibrary("p256");
const ops = ["mul", "add", "sub", "neg", "select", "cswap", "is_zero", "equal", "is_canonical", "to_bytes"];

const all = [...builds, ...withoutMultiplier];
for (const [what, library] of Object.entries(libraries)) scan(what, all, (build) => fieldLeaks(build, library));
scan("the C of synth", all, (build) => synthLeaks(build, synthesized, ops));
