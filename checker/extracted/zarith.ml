(* Zarith's [Z], under a name that Coq's own module [Z] does not hide. *)
include Z
