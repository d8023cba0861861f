(** Reads an x86-64 Windows executable or DLL. Names are those of the PE specification, and every address is relative to
    the start of the image. *)

val read : string -> Object_file.t
