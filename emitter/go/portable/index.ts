export { goKernels } from "./kernels.js";
export { furtherProcedures, goProcedures } from "./procedures.js";
