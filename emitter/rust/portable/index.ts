export { FIAT_MODULES, fiatRust } from "./fiat.js";
export { rustKernels } from "./kernels.js";
export { rustProcedures } from "./procedures.js";
