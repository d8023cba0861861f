import { Random } from "../../../optimizer/random.js";
import { headerOf, trialOf } from "../../procedures/headers.js";
import { randomLibrary } from "../../procedures/random-procedures.js";
import { builds, scan, withoutMultiplier } from "./matrix.js";
import { leaksOn } from "./scan.js";

const random = new Random(100);
const library = randomLibrary(random, 8);
const trial = trialOf(library, (await headerOf(library)).text, random, 4);

scan("a library of random procedures", [...builds, ...withoutMultiplier], (build) => leaksOn(build, trial));
