(** Reads an object file, and cuts an image for the checker out of it.

    Any choice of ranges gives an image that is true of the file: a smaller one only lets the function do less. So the
    choice itself is not trusted. *)

open Object_file

(** In a linked file: the four bytes at [field] lead into the section [target], as [implied_relocation] has it. [part]
    is the number of the range that is meant, if the image has one. *)
type reference = { field : int; target : int; part : int option }

(** The bytes from [start] up to [stop] of a section. *)
type range = { index : int; start : int; stop : int; references : reference list }

type t = private {
  parts : (range * section) array;  (** In the order of the image's sections. *)
  image : Image.image;
}

val read_file : string -> Object_file.t
val is_code : Object_file.t -> symbol -> bool

(** The function of that name or, without a name, the one global function. Its [doubt] takes in the
    whole file: a name that has two meanings there is in doubt. *)
val find_entry : Object_file.t -> string option -> symbol

(** A linked file has no relocations. But any four bytes at [field] hold the distance to some offset from the start of
    any section, and saying so lets the checker follow a reference from one part into another. *)
val implied_relocation : Object_file.t -> source:int -> field:int -> target:int -> int * fixup

(** The image is entered at the symbol, which must be in the section of the first range. *)
val cut : Object_file.t -> symbol -> range list -> t

(** Whether that section and offset of the image are the symbol's. *)
val is_at : t -> symbol -> Datatypes.nat * Z.t -> bool
