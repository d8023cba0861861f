/** How every header marks its functions. */

import { attributeMacros } from "../portable/prelude.js";
import { named } from "./api.js";

const marks = `#if defined(__GNUC__) || defined(__clang__)
#define FIELD_CHECKED __attribute__((warn_unused_result))
#define FIELD_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define FIELD_CHECKED
#define FIELD_OUT_OF_LINE static __declspec(noinline)
#else
#define FIELD_CHECKED
#define FIELD_OUT_OF_LINE static
#endif`;

/** Beside `attributeMacros`, PREFIX_CHECKED for a result that must not be ignored, and PREFIX_OUT_OF_LINE. */
export const headerAttributes = (prefix: string): string => `${attributeMacros(prefix)}\n${named(prefix, marks)}`;
