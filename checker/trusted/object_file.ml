(* What the readers of ELF, COFF, PE and Mach-O make of a file. This file holds only types, so it is its own interface. *)

type kind =
  | Code
  | Constants
  (* The contents at run time are not certain. The phrase follows "which is". *)
  | Unusable of string

type fixup =
  (* Four bytes that will hold the distance from themselves to [addend] bytes into a section. *)
  | Relative of { target : int; addend : int }
  (* Bytes that the linker may change in any way. The phrase says what they refer to. *)
  | Foreign of { bytes : int; refers_to : string }

type section = {
  name : string;
  kind : kind;
  contents : string;
  (* In a linked file, where sections no longer move against each other. *)
  address : int option;
  relocations : (int * fixup) list;
}

type symbol = {
  symbol : string;
  section : int;
  offset : int;
  global : bool;
  (* Why a call by this name may run other code than that at the label. The phrase follows "is". *)
  doubt : string option;
}

type t = {
  sections : section array;
  (* The labels that could be functions. *)
  symbols : symbol list;
  (* The names of all other symbols: data, and what the file leaves to others to define. *)
  other_names : string list;
}
