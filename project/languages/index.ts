/** The languages that a field's library is printed in. */

import { badInput } from "../../system/failure.js";
import { c } from "./c.js";
import { go } from "./go.js";
import type { Language, LanguageName } from "./language.js";
import { rust } from "./rust.js";

const languages: Partial<Record<LanguageName, Language>> = {
  c,
  go,
  rust,
};

export function languageNamed(name: LanguageName): Language {
  const language = languages[name];
  if (language === undefined) throw badInput(`cannot be ${name}`, { setting: "language" });
  return language;
}
