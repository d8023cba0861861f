(** Reads an x86-64 ELF object, executable or shared library. Field names are those of the ELF specification. *)

val read : string -> Object_file.t
