(** Reads an x86-64 Mach-O executable, dynamic library or bundle. *)

val read : Macho_format.t -> Object_file.t
