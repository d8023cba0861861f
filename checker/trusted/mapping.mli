(** Where a loader puts the bytes of a linked file. *)

open Object_file

(** [bytes] of memory at [address], of which the first [file_bytes] come from the file at [file_offset]. *)
type segment = {
  address : int;
  bytes : int;
  file_offset : int;
  file_bytes : int;
  readable : bool;
  writable : bool;
  executable : bool;
}

(** A section keeps its kind if the one segment on its pages maps it as it says, and cannot be written. *)
val loaded_kind : segment list -> address:int -> offset:int -> size:int -> kind -> kind

(** Refuses a file in which two of these, each a start and a size, overlap. *)
val check_apart : (int * int) list -> unit

(** The number of the one among these that holds an address, and the offset in it. *)
val locate : (int * int) array -> int -> (int * int) option

(** What the loader finds under a name. One that is in none of the sections is only a name. *)
val export : (int * int) array -> name:string -> doubt:string option -> int -> (symbol, string) Either.t

val refuse_text_relocations : unit -> 'a
