/** The languages that a field's library is printed in. */

import { c } from "./c.js";
import { go } from "./go.js";
import type { Language, LanguageName } from "./language.js";
import { rust } from "./rust.js";

export const languages: Readonly<Record<LanguageName, Language>> = { c, go, rust };
