(** The calling convention, the processor and the stack that a request allows. *)

val features : (string * Instruction.feature) list
val instruction_sets : (string * Instruction.feature list) list
val max_stack_bytes : int
val of_request : Json.t -> Guarantee.target

(** The target that offers no more than the given one, and no more than these. *)
val narrow : Guarantee.target -> features:Instruction.feature list -> stack_bytes:int -> Guarantee.target
