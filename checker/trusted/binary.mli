(** Bounds-checked, little-endian reads of an object file. Each takes the file's bytes and an offset. *)

(** Both blame the object file. *)

val reject : ('a, unit, string, 'b) format4 -> 'a
val malformed : ('a, unit, string, 'b) format4 -> 'a
val slice : string -> int -> int -> string
val u8 : string -> int -> int
val u16 : string -> int -> int
val i32 : string -> int -> int
val u32 : string -> int -> int

(** Clamped, so that a sum of a few of them cannot overflow. No offset or size that is in use comes near. *)
val i64 : string -> int -> int

(** [has flags mask]: whether any bit of the mask is set. *)
val has : int -> int -> bool

(** The offsets of [count] records of [bytes] each. *)
val records : string -> start:int -> count:int -> bytes:int -> int array

(** [entry what table index], where the file gave the index. *)
val entry : string -> 'a array -> int -> 'a

val max_name_bytes : int

(** A name that ends at a zero byte, made printable. A very long one is cut, and marked as cut. *)
val name_at : string -> int -> string

(** Section headers could point many times at the same bytes. *)
val check_total_size : string -> int list -> unit
