/** A whole field as one C header. The kernels come from outside; this part only writes text. */

export type { Api, KernelSpec } from "./library/api.js";
export { defaultApi } from "./library/default-api.js";
export { embeddedSymbol } from "./library/embedded-assembly.js";
export { fiatApi } from "./library/fiat-api.js";
export { headerText } from "./library/header.js";
export {
  type HeaderKernel,
  implementationName,
  implementationRules,
  implementationsText,
} from "./library/implementations.js";
