type t = { contract : Contract.contract; loop : Loop.loop option; text : string list Lazy.t }

let straight contract = { contract; loop = None; text = lazy (Wording.contract_text contract) }

let counted loop =
  { contract = Loop.unrolled loop (Json.nat_of_int 1); loop = Some loop; text = lazy (LoopWording.loop_text loop) }

let operation json =
  let field, settings, op = Field_contract.to_operation json in
  straight (Operations.operation_contract field settings op)

let lanes json =
  let field, settings, op = Lane_contract.to_operation json in
  let text = lazy (SideBySide.lanes_text field settings op) in
  { contract = SideBySide.lanes_contract field settings op; loop = None; text }

let divsteps json =
  let kernel = Divstep_contract.read json in
  { contract = Divstep_contract.contract kernel; loop = None; text = lazy (Divstep_contract.text kernel) }

let batch json =
  let field, batch, width = Batch_contract.read json in
  let contract = Batches.batch_contract field batch width in
  let in_place = contract.in_place && Json.flag "inPlace" ~default:true json in
  { contract = { contract with in_place }; loop = None; text = lazy (Batch_contract.text field batch width) }

let ladders json =
  let width = Json.field "width" Batch_contract.to_width json in
  let text =
    [ Printf.sprintf "Promises a step of X25519's ladder for each of %s states of four elements" (Z.to_string width);
      "In full: ladders_contract in the Coq module Ladders" ]
  in
  { contract = Ladders.ladders_contract width; loop = None; text = lazy text }

let kinds =
  [ ("field", operation);
    ("lanes", lanes);
    ("divsteps", divsteps);
    ("batch", batch);
    ("ladders", ladders);
    ("formula", fun json -> straight (snd (Formula_contract.read json)));
    ("program", fun json -> straight (Program_contract.to_contract json));
    ("loop", fun json -> counted (Program_contract.to_loop json));
    ("symmetric", fun json -> Either.fold ~left:straight ~right:counted (Symmetric_contract.read json)) ]

let of_request = Json.field "contract" (fun json -> Json.field "kind" (Json.to_choice kinds) json json)
