/** Builds programs for Windows and macOS, as nearly as can be done here to how their users do. */

import { fileURLToPath } from "node:url";
import { printedOnce } from "../../emitter/once.js";
import { scratchFile, WARNINGS } from "../library/libraries.js";
import { outputOf } from "../scratch.js";

export const ownFile = (name: string): string =>
  fileURLToPath(new URL(`../../../test/platforms/${name}`, import.meta.url));

export interface Toolchain {
  readonly name: string;
  /** Takes gcc's spelling of the options. */
  compile(source: string, options: readonly string[]): string;
  /** Gives a program with its symbols, and without the code that it does not use, where the linker can tell. */
  link(objects: readonly string[], options?: readonly string[]): string;
  /** A DLL or a dylib. */
  linkLibrary(objects: readonly string[]): string;
}

/** Runs a tool, and gives the file that it writes. */
export function made(suffix: string, tool: string, args: readonly string[], flag = (path: string) => ["-o", path]) {
  const path = scratchFile(suffix);
  outputOf(tool, [...flag(path), ...args]);
  return path;
}

export const MINGW = "x86_64-w64-mingw32-gcc";

export const mingw: Toolchain = {
  name: "MinGW",
  compile: (source, options) => made(".o", MINGW, ["-c", "-Wa,--fatal-warnings", ...WARNINGS, ...options, source]),
  link: (objects, options = []) => made(".exe", MINGW, [...options, ...objects]),
  linkLibrary: (objects) => made(".dll", MINGW, ["-shared", ...objects]),
};

export const WITHOUT_LIBRARY = ["-ffreestanding", `-I${ownFile("include")}`];

/** What tells clang-cl from MSVC. */
const CLANG_MACROS = ["__clang__", "__llvm__", "__x86_64__", "__OPTIMIZE__", "__SIZEOF_INT128__", "__BYTE_ORDER__"];

export const AS_MSVC = CLANG_MACROS.map((macro) => `-U${macro}`);

export const clangClArguments = (options: readonly string[]): string[] => [
  ...["--driver-mode=cl", "--target=x86_64-pc-windows-msvc", "/W4", "/WX"],
  ...[...WITHOUT_LIBRARY, ...options].map((option) => `/clang:${option}`),
];

const compileAsCl = (source: string, options: readonly string[]) =>
  made(".obj", "clang-19", [...clangClArguments(options), "/c", "--", source], (path) => [`/Fo${path}`]);

const startOf = printedOnce((file, { compile }: Toolchain) => compile(ownFile(file), ["-O1"]));

function lldLink(suffix: string, args: readonly string[]): string {
  const imports = ["msvcrt", "kernel32", "ntdll", "gcc"].map((name) =>
    outputOf(MINGW, [`-print-file-name=lib${name}.a`]),
  );
  const all = [
    "/debug:symtab",
    "/opt:ref",
    "/WX",
    "/nodefaultlib",
    "/alternatename:__chkstk=___chkstk_ms",
    ...args,
    startOf("windows-start.c", clangCl),
  ];
  return made(suffix, "lld-link-19", [...all, ...imports.map((path) => path.trim())], (path) => [`/out:${path}`]);
}

export const clangCl: Toolchain = {
  name: "clang-cl",
  compile: compileAsCl,
  link: (objects) => lldLink(".exe", ["/subsystem:console", ...objects]),
  linkLibrary: (objects) => lldLink(".dll", ["/dll", "/noentry", "/alternatename:main=abort", ...objects]),
};

/** With the files for MSVC, which NASM assembles. */
export function asMsvc(files: readonly string[]): Toolchain {
  const assembled = () => files.map((file) => made(".obj", "nasm", ["-f", "win64", "-Werror", file]));
  const macro = files.length > 0 ? ["-DFIELDSMITH_EXTERNAL_ASSEMBLY"] : [];
  return {
    name: "MSVC's dialect",
    compile: (source, options) => compileAsCl(source, [...AS_MSVC, ...macro, ...options]),
    link: (objects) => clangCl.link([...objects, ...assembled()]),
    linkLibrary: (objects) => clangCl.linkLibrary([...objects, ...assembled()]),
  };
}

const ld64 = (args: readonly string[]) =>
  made("", "ld64.lld-19", [
    ...["-arch", "x86_64", "-platform_version", "macos", "11.0", "11.0", "-dead_strip", "-fatal_warnings"],
    ...args,
    startOf("macho-start.c", apple),
  ]);

export const apple: Toolchain = {
  name: "Apple's target",
  compile: (source, options) =>
    made(".o", "clang-19", [
      "--target=x86_64-apple-macos11",
      "-c",
      ...WITHOUT_LIBRARY,
      ...WARNINGS,
      ...options,
      source,
    ]),
  link: (objects) => ld64(["-no_pie", "-e", "_start", ...objects]),
  linkLibrary: (objects) => ld64(["-dylib", "-alias", "_abort", "_main", ...objects]),
};

/** The Linux program that runs a Mach-O one, whose path goes after it. */
export const machoLoader = (): string => made("", "gcc", ["-Wall", "-Wextra", "-Werror", ownFile("macho-loader.c")]);
