(** Reads an x86-64 Mach-O object.

    A linker may cut a section at its symbols into atoms, and then move, drop or replace each by itself. So each atom is
    a section of the result, and code can leave its atom only through a relocation. *)

val read : Macho_format.t -> Object_file.t
