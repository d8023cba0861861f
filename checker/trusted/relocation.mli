(** The bytes of a section that the linker fills in. *)

open Object_file

(** In bytes. *)
val width : fixup -> int

(** A reference to [addend] bytes into the section numbered [target], whose kind is [kind]. *)
val reference : name:string -> kind:kind -> target:int -> addend:int -> fixup

(** Sorts relocations. Where several touch the same byte, nothing is known about any of them. *)
val disjoint : (int * fixup) list -> (int * fixup) list
