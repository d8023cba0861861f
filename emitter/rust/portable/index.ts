export { rustKernels } from "./kernels.js";
export { rustProcedures } from "./procedures.js";
