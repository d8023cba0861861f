/**
 * Fiat Cryptography's JSON IR, both ways. The reader is trusted: `check --ir` proves code equal to what it returns.
 * fiat-read.ts has the shape of a file, fiat-body.ts the meaning of its operations.
 */

export { FiatError, type FiatFunction } from "./fiat-format.js";
export { MAX_FIAT_BYTES, readFiat, readFiatFunction } from "./fiat-read.js";
export { writeFiat } from "./fiat-write.js";
