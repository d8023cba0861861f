(* The kinds of contract that are counted loops. Their meaning is in coq/Spec/Loop.v. *)

let one_block loop = Loop.unrolled loop (Json.nat_of_int 1)

(* [register_kind kind read] lets "certify" and "describe" take the loop {"kind": kind, ...}. Contracts of that kind for
   which [applies] is false stay ordinary ones. *)
let register_kind ?(applies = fun _ -> true) ?(text = fun _ loop -> LoopWording.loop_text loop) kind read =
  let take_over name ~ordinary handle =
    Requests.register_for ~kind name (fun request ->
        let json = Json.field "contract" Fun.id request in
        if applies json then
          let loop = read json in
          handle loop (text json loop) request
        else ordinary request)
  in
  take_over "certify" ~ordinary:Certify_request.certify (fun loop text ->
      Certify_request.answer (Loop_request.judge loop) (one_block loop) text);
  take_over "describe" ~ordinary:Field_requests.describe (fun loop text _ ->
      `Assoc (Field_requests.description ~text (one_block loop)))

(* A loop whose three parts are reference programs. *)
let of_programs json : Loop.loop =
  let same_as name = Contract.SameAs (Json.field name Program_json.to_program json) in
  let loop : Loop.loop =
    { fixed_arguments = Json.(field "arguments" (to_list Program_json.to_argument) json);
      may_alias = Json.(optional "inPlace" to_bool json) <> Some false;
      block_element_bytes = Json.field "elementBytes" Program_json.to_element_bytes json;
      block_elements = Json.(nat_of_int (field "blockElements" (to_int_within 1 1024) json));
      writes_blocks = Field_contract.flag "writesBlocks" json;
      state_bounds = Json.(field "state" (to_list Program_json.to_interval) json);
      invariant = [];
      setup_requires = [];
      setup_ensures = same_as "setup";
      step_ensures = same_as "step";
      finish_ensures = same_as "finish" }
  in
  ignore (List.fold_left Field_contract.check_argument [] (one_block loop).arguments);
  List.iter (fun part ->
  Certify_request.check_reference (part loop)) Loop.[ setup_contract; step_contract; finish_contract ];
  loop

let () = register_kind "loop" of_programs
