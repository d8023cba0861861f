(** Reads an x86-64 COFF object, such as `nasm -f win64` writes. Names are those of the PE specification. *)

val read : string -> Object_file.t
