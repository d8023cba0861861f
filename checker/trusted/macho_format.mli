(** What Mach-O objects and linked files have in common. Names are those of Apple's <mach-o/loader.h> and <nlist.h>. *)

(** Sections count from 0 here, and from 1 in the file. *)
type header = {
  sectname : string;
  addr : int;
  size : int;
  offset : int;
  reloff : int;
  nreloc : int;
  kind : Object_file.kind;  (** By its header alone. *)
}

type nlist = {
  label : string;  (** As in the file. *)
  home : int option;  (** The section that defines it, and in which it lies. *)
  value : int;
  is_debug : bool;
  is_external : bool;
  is_private : bool;
  is_weak : bool;
  is_alternate : bool;  (** The linker keeps it with what comes before. *)
  is_resolver : bool;
}

type t = {
  file : string;  (** Of a universal file, the slice for x86-64. *)
  linked : bool;
  commands : (int * string) list;  (** The type and the bytes of each load command. *)
  segments : Mapping.segment array;
  headers : header array;
  nlists : nlist array;
}

val is_macho : string -> bool
val read : string -> t

(** The load commands of these types. *)
val commands_of : t -> int list -> string list

(** The address and the size of each section. *)
val extents : t -> (int * int) array

(** A symbol's name in C, which lacks the first underscore. *)
val source_name : string -> string

(** The named symbols. [place] has the section, the offset and any doubt of one that has that [home]. *)
val labels : t -> place:(nlist -> int -> int * int * string option) -> (Object_file.symbol, string) Either.t list
