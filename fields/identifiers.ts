/** Names that go into C and assembly, and into file names. */

import { takenInC } from "../emitter/c/names.js";
import { badInput, quoted } from "../system/failure.js";

const maxLength = 100;

const words = (list: string) => new Set(list.trim().split(/\s+/));

/** NASM's keywords, prefixes and directives, in any case. */
const takenInNasm = words(`
  a16 a32 a64 abs absolute align alignb alignmode asp at bits bnd byte common cpu db dd default do dq dt dup dw dword
  dy dz endstruc equ extern far float global iend incbin istruc lock long near nobnd nosplit o16 o32 o64 osp oword ptr
  qword rel rep repe repne repnz repz required resb resd reso resq rest resw resy resz sectalign section seg segment
  short static strict struc times to tword use16 use32 use64 useabs usebnd usenobnd userel wait word wrt xacquire
  xrelease yword zword`);

const register =
  /^([re]?([abcd]x|[sd]i|[sb]p|ip)|[abcd][lh]|([sd]i|[sb]p)l|r\d+[bwdl]?|[c-gs]s|([txyz]?mm|[cdt]r|st|k|bnd|segr)\d+)$/i;

/** Checks a name that symbols will start with. `what` is how the user gave it, such as "--name". */
export function checkIdentifier(text: string, what: string): string {
  const refuse = (reason: string) => badInput(`${what} ${quoted(text)} ${reason}`);
  if (!/^[A-Za-z_]\w*$/.test(text)) {
    throw refuse("is not an identifier: use ASCII letters, digits and underscores, and do not start with a digit");
  }
  if (text.length > maxLength) throw refuse(`is longer than ${maxLength} characters`);
  if (/^_([_A-Z]|$)/.test(text)) throw refuse("starts in a way that C reserves for the compiler");
  if (/^FIELDSMITH(_|$)/.test(text)) throw refuse("starts like the macros in the generated files");
  return text;
}

/** Checks a name that will be a whole symbol. */
export function checkSymbol(text: string, what: string): string {
  checkIdentifier(text, what);
  const refuse = (reason: string) => badInput(`${what} ${quoted(text)} cannot be a symbol: it is ${reason}`);
  if (takenInC.has(text) || /^u?int\d+_t$/.test(text)) throw refuse("reserved in C or C++");
  if (register.test(text)) throw refuse("the name of a register");
  if (takenInNasm.has(text.toLowerCase())) throw refuse("a keyword of the assembler");
  return text;
}
