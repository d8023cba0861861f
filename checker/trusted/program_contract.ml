let check_reference (contract : Contract.contract) =
  match contract.ensures with
  | SameAs { inputs; outputs; _ }
    when List.compare_lengths inputs (Contract.input_bounds contract) <> 0
         || List.compare_lengths outputs (Contract.output_bounds contract) <> 0 ->
      Json.fail "the reference program does not have as many inputs and outputs as the arguments have elements"
  | _ -> ()

let to_contract json =
  let contract : Contract.contract =
    { arguments = Json.(field "arguments" (to_list Program_json.to_argument) json);
      in_place = Json.flag "inPlace" ~default:true json;
      requires = [];
      ensures = SameAs (Json.field "program" Program_json.to_program json) }
  in
  Program_json.check_names contract.arguments;
  check_reference contract;
  contract

let to_loop json =
  let same_as name = Contract.SameAs (Json.field name Program_json.to_program json) in
  let loop : Loop.loop =
    { fixed_arguments = Json.(field "arguments" (to_list Program_json.to_argument) json);
      may_alias = Json.flag "inPlace" ~default:true json;
      block_element_bytes = Json.field "elementBytes" Program_json.to_element_bytes json;
      block_elements = Json.(nat_of_int (field "blockElements" (to_int_within 1 1024) json));
      writes_blocks = Json.flag "writesBlocks" ~default:false json;
      state_bounds = Json.(field "state" (to_list Program_json.to_interval) json);
      invariant = [];
      setup_requires = [];
      setup_ensures = same_as "setup";
      step_ensures = same_as "step";
      finish_ensures = same_as "finish" }
  in
  Program_json.check_names (Loop.unrolled loop (Json.nat_of_int 1)).arguments;
  List.iter (fun part -> check_reference (part loop)) Loop.[ setup_contract; step_contract; finish_contract ];
  loop
