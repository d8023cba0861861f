(* The request "glue": what the proved compiler makes of a library's procedures, as toolchain/library.ts reads it. *)

open Instruction

let tagged = Routine_writer.tagged "kind"
let of_register r = Program_writer.of_small (register_number r)
let size_member bytes = ("size", `Int bytes)
let bytes_of size = Json.int_of_nat (size_bytes size)

let of_memory bytes = function
  | RipRelative -> tagged "constant" [ ("index", `Int 0) ]
  | Indexed (base, index, displacement) ->
      let members f = Option.fold ~none:[] ~some:f in
      tagged "memory"
        ([ ("displacement", Program_writer.of_small displacement); size_member bytes ]
        @ members (fun r -> [ ("base", of_register r) ]) base
        @ members (fun (r, scale) -> [ ("index", of_register r); ("scale", Program_writer.of_small scale) ]) index)

let of_operand : Mnemonics.operand -> Json.t = function
  | At (size, Reg r) -> tagged "register" [ ("register", of_register r); size_member (bytes_of size) ]
  | At (size, Mem address) -> of_memory (bytes_of size) address
  | Address address -> of_memory 8 address
  | Value (_, value) -> tagged "immediate" [ ("value", Json.of_z value) ]
  | VectorAt (bytes, Vreg n) -> tagged "vector" [ ("register", Routine_writer.of_count n); size_member bytes ]
  | VectorAt (bytes, Vmem address) -> of_memory bytes address
  | VectorAt (_, Vrepeated _) | Under _ -> invalid_arg "glue has no broadcast and no mask"

let written ?(more = []) mnemonic operands : Json.t =
  `Assoc (("mnemonic", `String mnemonic) :: ("operands", `List operands) :: more)

let of_instruction ?more instruction =
  let mnemonic, operands =
    match (instruction, Mnemonics.parts instruction) with
    | IMUL (_, _, _, Place _), (name, [ product; factor; _ ]) -> (name, [ product; factor ])
    | Avx512 _, ("vpxor", operands) -> ("vpxorq", operands)
    | _, ("vmov", operands) -> ("vmovdqu", operands)
    | _, parts -> parts
  in
  written ?more mnemonic (List.map of_operand operands)

let objection_text : Lines.objection -> string = function
  | NotPublic -> "a condition, an offset, a variable or a public word loads from an array"
  | NoSuchVariable name -> "it has no variable " ^ name
  | NoSuchArray name -> "it has no array " ^ name
  | TooDeep -> "an expression needs more registers than there are"
  | OddWidth bytes -> Printf.sprintf "it accesses %d bytes at once" (Json.int_of_nat bytes)
  | CannotShare (output, input) -> Printf.sprintf "%s cannot start at %s" output input
  | WrongArguments callee -> "its arguments do not suit " ^ callee
  | CalleeLeaks callee -> Printf.sprintf "it calls %s, which is not for secrets" callee
  | NameRepeated name -> Printf.sprintf "it declares %s twice" name
  | BadDeclaration name -> Printf.sprintf "the declaration of %s is malformed" name
  | BadKernelSpecification -> "its specification is not one that a kernel can have"

let of_line procedure : Lines.line -> Json.t =
  let head label = tagged "head" [ ("instruction", Program_writer.of_small label) ] in
  function
  | Do instruction -> of_instruction instruction
  | Label (number, _) -> `Assoc [ ("label", Program_writer.of_small number) ]
  | Jump (condition, label) ->
      written (fst (Mnemonics.parts (match condition with Some cc -> JCC cc | None -> JMP))) [ head label ]
  | CallTo callee -> written "call" [ head Z.zero ] ~more:[ ("callee", `String callee) ]
  | TableAddress table -> of_instruction (LEA (Qword, RAX, RipRelative)) ~more:[ ("table", `String table) ]
  | Undefined -> written "ud2" []
  | Objection why -> failwith (Printf.sprintf "the procedure %s cannot be compiled: %s" procedure (objection_text why))

let of_routines request routines : Json.t =
  let features = Json.(field "instructionSet" (to_choice Target.instruction_sets) request) in
  let kernel_stack name = Json.(field "stackBytes" (field name to_z) request) in
  let compiled : Language.routine -> Json.t option = function
    | Kernel _ -> None
    | Procedure (name, s, d, body) as routine ->
        let erased = StackUse.least_erasure features kernel_stack s d body in
        Some
          (`Assoc
            [ ("name", `String name);
              ("lines", Json.of_list (of_line name) (CompileProcedure.compile features erased s d body));
              ("stackBytes", Program_writer.of_small (StackUse.routine_use features kernel_stack routine).deepest);
              ("erasedBytes", Program_writer.of_small erased) ])
  in
  `Assoc [ ("procedures", `List (List.filter_map compiled (Library_description.reached routines))) ]

let describe request = of_routines request (Library_description.exported request)
