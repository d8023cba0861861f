export { goKernels } from "./kernels.js";
export { goProcedures } from "./procedures.js";
