(* Operations in four lanes: the contracts of kind "lanes", their field and their templates. *)

open SideBySide

let suffix = "4"

let to_field json =
  let p = Json.field "modulus" Field_contract.to_modulus json in
  (match Json.optional "strategy" Field_contract.to_strategy json with
  | None | Some Unsaturated -> ()
  | Some _ -> Json.fail "operations in four lanes need the unsaturated strategy");
  let default = default_lane_field p in
  let limbs = Json.optional "limbs" Field_contract.to_limb_count json in
  let field = Option.fold limbs ~none:default ~some:(lane_field p) in
  match (unsuitable_for_lanes field, unsuitable_for_lanes default) with
  | None, _ -> field
  | Some reason, None ->
      Json.fail "%d limbs do not suit this modulus in four lanes, but %d do: %s" (Json.int_of_nat field.limb_count)
        (Json.int_of_nat default.limb_count) reason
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
      let names = List.map (fun base -> base ^ suffix) lane_operation_names in
      Json.fail "unknown operation %S: choose from %s" name (String.concat ", " names)
  | Some base ->
      let op = List.assoc base Operations.operation_names and settings = Field_contract.to_settings field json in
      Field_contract.check_options name field settings op json;
      check_forms field settings;
      (field, settings, op)

let on_operation use json =
  let field, settings, op = to_operation json in
  use field settings op

let synthesize request : Json.t =
  let json = Json.field "contract" Fun.id request in
  match on_operation (LaneProducts.synthesize_lanes Field_synthesis.oracle) json with
  | [] -> Json.fail "no template for %s could be proved to meet this contract" Json.(field "op" to_string json)
  | variants ->
      let description = Field_requests.description (on_operation lanes_contract json) in
      `Assoc (description @ [ ("variants", Json.of_list Field_synthesis.of_variant variants) ])

(* The reply to any request about such a contract has the text that speaks of lanes. *)
let reworded handler request : Json.t =
  let text = Json.of_list Json.of_string (Json.field "contract" (on_operation lanes_text) request) in
  match handler request with
  | `Assoc members -> `Assoc (List.map (fun (name, value) -> (name, if name = "text" then text else value)) members)
  | other -> other

let () =
  Field_contract.register_kind "lanes" (on_operation lanes_contract);
  Requests.register "lane_field" (fun request -> Field_requests.of_field (to_field request));
  List.iter
    (fun (name, handler) -> Requests.register_for ~kind:"lanes" name (reworded handler))
    [ ("synthesize", synthesize); ("describe", Field_requests.describe); ("certify", Certify_request.certify) ]
