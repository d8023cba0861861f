/** A whole field as one C header. The kernels come from outside; this part only writes text. */

import type { FieldLibrary } from "../../../fields/library.js";
import type { Representation } from "../../../fields/representation.js";
import type { Api } from "./api.js";
import { defaultApi } from "./default-api.js";
import { fiatApi } from "./fiat-api.js";

export type { Api } from "./api.js";
export { fieldHeader, takenNames } from "./header.js";
export { implementationRules, implementationsText, kernelEntries } from "./implementations.js";

export const cApi = (field: Representation, library: FieldLibrary): Api =>
  library.fiat ? fiatApi(field, library, library.fiat) : defaultApi(field, library);
