/**
 * What differs between object formats, for the GNU and LLVM assemblers. Instructions are the same in all, so a source
 * has them once, with these directives around them.
 *
 * A symbol may be defined by any number of translation units, of which the linker keeps one, or none if nothing uses it.
 * No shared library needs to export it. The `.ifndef` is for link-time optimisation, which joins their text into one file.
 */

/** "coff" is for LLVM's assembler and "gnuCoff" for GNU's, which each have their own way to a COMDAT section. */
export const FORMATS = ["elf", "macho", "coff", "gnuCoff"] as const;

export type Format = (typeof FORMATS)[number];

/** In its lines, `{name}` stands for the operand of that name. */
export type Definition = Readonly<Record<Format, readonly string[]>> & { readonly parameters: readonly string[] };

const elfSection = (name: string, flags: string) =>
  `.pushsection ${name}.{symbol},"${flags}G",@progbits,{symbol},comdat`;

const elfSymbol = (section: string, kind: string) => [
  ".ifndef {symbol}",
  section,
  ".weak {symbol}",
  ".hidden {symbol}",
  `.type {symbol}, @${kind}`,
  ".p2align {alignment}",
  "{symbol}:",
];

const ELF_END = [".size {symbol}, .-{symbol}", ".popsection"];

/** With `.globl` too, LLVM's link-time optimiser would take the symbol for a strong one. */
const machoSymbol = (section: string) => [
  ".ifndef _{symbol}",
  `.pushsection __TEXT,${section}`,
  ".private_extern _{symbol}",
  ".weak_definition _{symbol}",
  ".p2align {alignment}",
  "_{symbol}:",
];

const coffSection = (name: string, flags: string) => `.section ${name}$\{symbol},"${flags}"`;

const COFF_LABEL = [".globl {symbol}", ".p2align {alignment}", "{symbol}:"];
const COFF_FUNCTION = [".def {symbol}; .scl 2; .type 32; .endef", ".seh_proc {symbol}"];

/**
 * To list a bitcode file's symbols, LLVM reads its assembly alone. It overlooks COMDAT and would find duplicates, so it
 * is shown no definition. Only there is this symbol undefined, with which every object starts.
 */
const IN_OBJECT = '"@feat.00"';

const llvmCoffSymbol = (section: string, flags: string) => [
  `.ifdef ${IN_OBJECT}`,
  ".ifndef {symbol}",
  `${coffSection(section, flags)},discard,{symbol}`,
  ...COFF_LABEL,
];

/**
 * What C calls must be on that list, as a weak symbol. lld lets no COMDAT's leader replace one, so the section has
 * another. Where LLVM then joins files, it drops the label from each but one.
 */
const LLVM_COFF_CALLED = [
  `.ifndef ${IN_OBJECT}`,
  ".weak {symbol}",
  ".set {symbol}, 0",
  ".endif",
  ".ifndef {symbol}",
  `${coffSection(".text", "xr")},discard,{symbol}.leader`,
  ...COFF_LABEL,
  ".ifdef {symbol}",
  ".globl {symbol}.leader",
  "{symbol}.leader:",
];

const gnuCoffSection = (section: string, flags: string) => [coffSection(section, flags), ".linkonce discard"];

const gnuCoffSymbol = (section: string, flags: string) => [
  ".ifndef {symbol}",
  ...gnuCoffSection(section, flags),
  ...COFF_LABEL,
];

const forBothCoffs = (lines: readonly string[]) => ({ coff: lines, gnuCoff: lines });

const FUNCTION = {
  parameters: ["symbol", "alignment"],
  elf: [...elfSymbol(elfSection(".text", "ax"), "function"), ".cfi_startproc"],
  macho: [...machoSymbol("__text,regular,pure_instructions"), ".cfi_startproc"],
  coff: [...llvmCoffSymbol(".text", "xr"), ...COFF_FUNCTION],
  gnuCoff: [...gnuCoffSymbol(".text", "xr"), ...COFF_FUNCTION],
};

/** COFF has no stack of sections, so each definition ends in .text. */
export const DIRECTIVES = {
  /** On Windows, only assembly may refer to it. */
  function: FUNCTION,
  /** A function that compiled code may refer to on Windows too. */
  entry: { ...FUNCTION, coff: [...LLVM_COFF_CALLED, ...COFF_FUNCTION] },
  endFunction: {
    parameters: ["symbol"],
    elf: [".cfi_endproc", ...ELF_END],
    macho: [".cfi_endproc", ".popsection"],
    ...forBothCoffs([".seh_endproc", ".text"]),
  },
  /** A function's own. Their label is a symbol in Mach-O, so that dead stripping takes them for a block. */
  constants: {
    parameters: ["symbol"],
    elf: [elfSection(".rodata", "a")],
    macho: [".pushsection __TEXT,__const"],
    coff: [`${coffSection(".rdata", "dr")},associative,{symbol}`],
    gnuCoff: gnuCoffSection(".rdata", "dr"),
  },
  endConstants: { parameters: [], elf: [".popsection"], macho: [".popsection"], ...forBothCoffs([".text"]) },
  table: {
    parameters: ["symbol", "alignment"],
    elf: elfSymbol(elfSection(".rodata", "a"), "object"),
    macho: machoSymbol("__const"),
    coff: llvmCoffSymbol(".rdata", "dr"),
    gnuCoff: gnuCoffSymbol(".rdata", "dr"),
  },
  endTable: { parameters: ["symbol"], elf: ELF_END, macho: [".popsection"], ...forBothCoffs([".text"]) },
  /** Closes a function, after any constants, or a table. */
  end: { parameters: [], elf: [".endif"], macho: [".endif"], coff: [".endif", ".endif"], gnuCoff: [".endif"] },
  /** Each operand is any number of lines. */
  unwind: { parameters: ["dwarf", "seh"], elf: ["{dwarf}"], macho: ["{dwarf}"], ...forBothCoffs(["{seh}"]) },
  /** An instruction that names a function or a table, with its text before and after that. */
  use: {
    parameters: ["before", "symbol", "after"],
    elf: ["{before}{symbol}{after}"],
    macho: ["{before}_{symbol}{after}"],
    ...forBothCoffs(["{before}{symbol}{after}"]),
  },
} as const satisfies Record<string, Definition>;

export interface Directive {
  readonly name: keyof typeof DIRECTIVES;
  readonly operands: readonly string[];
}

/** A string is the same in every format. */
export type Line = string | Directive;

export const directive = (name: Directive["name"], ...operands: string[]): Directive => ({ name, operands });

export function linesFor(format: Format, lines: readonly Line[]): string[] {
  return lines.flatMap((line) => {
    if (typeof line === "string") return line;
    const definition: Definition = DIRECTIVES[line.name];
    const operand = (_: string, name: string) => line.operands[definition.parameters.indexOf(name)];
    return definition[format].flatMap((text) => text.replace(/\{(\w+)\}/g, operand).split("\n")).filter(Boolean);
  });
}
