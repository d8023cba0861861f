/** A whole field as one C header. The kernels come from outside; this part only writes text. */

export type { Api, KernelSpec } from "./api.js";
export type { TunedNumber } from "./cpu-choice.js";
export { defaultApi } from "./default-api.js";
export { fiatApi } from "./fiat-api.js";
export { fieldHeader, takenNames } from "./header.js";
export {
  embeddedFunctions,
  type HeaderKernel,
  implementationName,
  implementationRules,
  implementationsText,
  kernelEntries,
  specialCpus,
} from "./implementations.js";
