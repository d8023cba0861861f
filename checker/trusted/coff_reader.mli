(** Reads an x86-64 COFF object, such as `nasm -f win64` writes. Names are those of the PE specification. *)

val read : string -> Object_file.t

(** What a linked file has in common with an object. A section is given by the offset of its header. *)

val mem_execute : int
val mem_read : int
val mem_write : int

(** The symbols and the long names of a file. *)
type table

(** [header] is the offset of the COFF header. *)
val read_table : string -> header:int -> table

val section_name : table -> int -> string
val kind_of : table -> int -> Object_file.kind

(** The named symbols, given all the sections. *)
val labels : table -> int array -> (Object_file.symbol, string) Either.t list
