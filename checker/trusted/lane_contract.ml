open SideBySide

let suffix = "4"

let to_field json =
  Field_contract.require_long_words "operations in four lanes" json;
  let p = Json.field "modulus" Field_contract.to_modulus json in
  (match Json.optional "strategy" Field_contract.to_strategy json with
  | None | Some Unsaturated -> ()
  | Some _ -> Json.blame (Setting "strategy") "must be unsaturated for operations in four lanes");
  let default = default_lane_field p in
  let limbs = Json.optional "limbs" Field_contract.to_limb_count json in
  let field = Option.fold limbs ~none:default ~some:(lane_field p) in
  match (unsuitable_for_lanes field, unsuitable_for_lanes default) with
  | None, _ -> field
  | Some reason, None ->
      Json.blame (Setting "limbs") "%d does not suit this modulus in four lanes, but %d does: %s"
        (Json.int_of_nat field.limb_count) (Json.int_of_nat default.limb_count) reason
  | _, Some reason -> Json.fail "this modulus does not suit operations in four lanes: %s" reason

(* The templates take loose limbs at most, and cannot compare a value with a bound. *)
let check_forms field (settings : Operations.settings) =
  let range = Signature.form_range field in
  let check form = if (range form).limit <> None then Json.fail "in four lanes a form can bound only the limbs" in
  List.iter check (settings.input_forms @ Option.to_list settings.output_form);
  let loose = Field.loose_bounds field in
  let is_loose form = List.for_all2 (fun (_, x) (_, y) -> Z.leq x y) (range form).element_bounds loose in
  if not (List.for_all is_loose settings.input_forms) then
    Json.fail "in four lanes the inputs must be loose or tighter";
  if settings.plain || settings.product_bound then Json.fail "plain forms and product bounds are for full limbs"

let to_operation json =
  let field = to_field json and name = Json.(field "op" to_string json) in
  match List.find_opt (fun base -> base ^ suffix = name) lane_operation_names with
  | None ->
      Field_contract.unknown ~setting:"op" "operation" name (List.map (fun base -> base ^ suffix) lane_operation_names)
  | Some base ->
      let op = List.assoc base Operations.operation_names and settings = Field_contract.to_settings field json in
      Field_contract.check_options name field settings op json;
      check_forms field settings;
      (field, settings, op)
