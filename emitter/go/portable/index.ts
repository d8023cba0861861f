export { fiatGo } from "./fiat.js";
export { goKernels } from "./kernels.js";
export { goProcedures } from "./procedures.js";
