(* The hints of [Certify.certify]. They are untrusted: a wrong one costs time, and nothing else.
   A plan lists each shape once, and names it by its position. docs/formats.md describes it. *)

open Plan

let plan_version = 1
let to_index = Json.to_int_within 0 100_000
let to_nat json = Json.nat_of_int (to_index json)
let of_nat n : Json.t = `Int (Json.int_of_nat n)
let to_expression = Formula_contract.to_expression to_index

let to_shape json =
  { shape_bounds = Json.(field "bounds" (to_list Program_json.to_interval) json);
    shape_weights = Json.(field "weights" (to_list to_z) json);
    shape_unit = Json.(field "unit" to_z json);
    shape_most = Json.(optional "most" to_z json) }

let to_plan json =
  if Json.(field "version" to_int json) <> plan_version then
    Json.fail "this Fieldsmith reads plans of version %d only" plan_version;
  let shapes = Json.(field "shapes" (to_list to_shape) json) in
  let shape_at json =
    match List.nth_opt shapes (to_index json) with Some shape -> shape | None -> Json.expected "a listed shape" json
  in
  let to_routine json =
    { operand_shapes = Json.(field "operands" (to_list shape_at) json);
      result_shape = Json.field "result" shape_at json;
      routine_expression = Json.field "computes" to_expression json;
      routine_program = Json.field "program" Program_json.to_program json }
  in
  let to_step json =
    { step_routine = Json.field "routine" to_nat json;
      step_operands = Json.(field "operands" (to_list to_nat) json);
      step_meaning = Json.field "means" to_expression json }
  in
  { plan_routines = Json.(field "routines" (to_list to_routine) json);
    plan_steps = Json.(field "steps" (to_list to_step) json);
    result_slots = Json.(field "results" (to_list to_nat) json) }

let to_hint json : Certify.hint =
  match Json.optional "routines" Fun.id json with
  | Some _ -> Steps (to_plan json)
  | None -> WordProgram (Program_json.to_program json)

let rec of_expression : Formula.expression -> Json.t =
  let make operator parts = `List (`String operator :: List.map of_expression parts) in
  function
  | Value i -> `Int (Json.int_of_nat i)
  | Literal n -> Json.of_z n
  | SumOf (a, b) -> make "+" [ a; b ]
  | DifferenceOf (a, b) -> make "-" [ a; b ]
  | ProductOf (a, b) -> make "*" [ a; b ]
  | HalfOf a -> make "half" [ a ]
  | ChoiceOf (bit, a, b) -> make "choose" [ bit; a; b ]

let of_shape shape : Json.t =
  `Assoc
    [ ("bounds", Json.of_list Program_writer.of_interval shape.shape_bounds);
      ("weights", Json.of_list Json.of_z shape.shape_weights);
      ("unit", Json.of_z shape.shape_unit);
      ("most", Option.fold ~none:`Null ~some:Json.of_z shape.shape_most) ]

let of_plan plan : Json.t =
  let shapes =
    List.sort_uniq compare (List.concat_map (fun r -> r.result_shape :: r.operand_shapes) plan.plan_routines)
  in
  let position shape = `Int (List.assoc shape (List.mapi (fun i shape -> (shape, i)) shapes)) in
  let of_routine r =
    `Assoc
      [ ("operands", Json.of_list position r.operand_shapes);
        ("result", position r.result_shape);
        ("computes", of_expression r.routine_expression);
        ("program", Program_writer.of_program r.routine_program) ]
  in
  let of_step s =
    `Assoc
      [ ("routine", of_nat s.step_routine);
        ("operands", Json.of_list of_nat s.step_operands);
        ("means", of_expression s.step_meaning) ]
  in
  `Assoc
    [ ("version", `Int plan_version);
      ("shapes", Json.of_list of_shape shapes);
      ("routines", Json.of_list of_routine plan.plan_routines);
      ("steps", Json.of_list of_step plan.plan_steps);
      ("results", Json.of_list of_nat plan.result_slots) ]
