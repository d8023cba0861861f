(* The request "synthesize" for a step of several ladders. With AVX2 four run in lanes, and each of the others as the
   planner would run it alone. With AVX-512 all run in lanes. Nothing here is trusted. *)

open Formula
open Plan

let field = Edwards.field25519
let narrow = { field with field_strategy = Unsaturated; limb_count = Json.nat_of_int 10 }
let computation (contract : Contract.contract) =
  match contract.ensures with Computes formula -> formula | _ -> assert false

(* A plan for a formula, with every step in a lane. *)
let in_lanes ~wide contract (formula : Contract.computation) =
  let shapes = Hashtbl.create 64 and slots = Hashtbl.create 64 in
  List.iteri (fun i source -> Hashtbl.add shapes i (Compose.source_shape contract source)) formula.formula_sources;
  let template = if wide then FusedFormulaLanes.fused_routine field else FormulaLanes.lane_routine narrow in
  let routine = Batch_synthesis.memoized (fun (task, shapes) -> template task shapes) in
  Batch_synthesis.drafted formula @@ fun draft ->
  let step task operands meaning =
    let chosen = routine (task, List.map (Hashtbl.find shapes) operands) in
    let filled = Batch_synthesis.add draft chosen operands meaning in
    Hashtbl.add shapes filled chosen.result_shape;
    filled
  in
  let rec slot e =
    let from (task : FormulaLanes.lane_task) operands = step task (List.map slot operands) e in
    let compute () =
      match e with
      | Value i -> step Spreading [ Json.int_of_nat i ] e
      | SumOf (a, ProductOf (Literal k, b)) -> from (PlusMultiple k) [ a; b ]
      | SumOf (a, b) -> from Plus [ a; b ]
      | DifferenceOf (a, b) -> from Minus [ a; b ]
      | ProductOf (a, b) -> if a = b then from Squaring [ a ] else from Times [ a; b ]
      | ChoiceOf (Value bit, Value a, Value b) ->
          step Spreading [ step Choosing (List.map Json.int_of_nat [ bit; a; b ]) e ] e
      | _ -> invalid_arg "a lane has no step for this expression"
    in
    if not (Hashtbl.mem slots e) then Hashtbl.add slots e (compute ());
    Hashtbl.find slots e
  in
  (List.map (fun (_, line) -> step (Packing (Hashtbl.find shapes 0)) [ slot line ] line) formula.formula_lines, [])

let rec renumbered source = function
  | Value i -> Value (Json.nat_of_int (source (Json.int_of_nat i)))
  | Literal n -> Literal n
  | SumOf (a, b) -> SumOf (renumbered source a, renumbered source b)
  | DifferenceOf (a, b) -> DifferenceOf (renumbered source a, renumbered source b)
  | ProductOf (a, b) -> ProductOf (renumbered source a, renumbered source b)
  | HalfOf a -> HalfOf (renumbered source a)
  | ChoiceOf (bit, a, b) -> ChoiceOf (renumbered source bit, renumbered source a, renumbered source b)

(* Adds the steps of a plan for one ladder, as those of ladder [item]. Gives its results and the slots it fills. *)
let add_ladder draft ~width item plan =
  let source i = if i < 4 then (4 * item) + i else (i * width) + item and filled = ref [] in
  let slot n =
    let n = Json.int_of_nat n in
    if n < 6 then source n else List.nth !filled (n - 6)
  in
  let add { step_routine; step_operands; step_meaning } =
    let routine = List.nth plan.plan_routines (Json.int_of_nat step_routine) in
    let meaning = renumbered source step_meaning in
    filled := !filled @ [ Batch_synthesis.add draft routine (List.map slot step_operands) meaning ]
  in
  List.iter add plan.plan_steps;
  (List.map slot plan.result_slots, !filled)

let synthesize json =
  let width = Z.to_int (Json.field "width" Batch_contract.to_width json) and single = Ladders.ladders_contract Z.one in
  let contract = Ladders.ladders_contract (Z.of_int width) in
  let wide = Json.flag "avx512" ~default:false json in
  let lanes = if wide then 8 else 4 in
  let side_by_side = if wide then width / lanes * lanes else lanes in
  let for_lane = fst (in_lanes ~wide single (computation single)) in
  let check i routine =
    if not (Routine.prove_routine Fieldsmith_search.Search.oracle field.modulus routine) then
      Json.fail "the ladder's routine %d for a lane could not be proved" i
  in
  List.iteri check for_lane.plan_routines;
  if not (Compose.plan_fits single (computation single) for_lane) then
    Json.fail "the ladder's plan for a lane does not fit";
  let for_words = snd (List.hd (fst (Formula_synthesis.plans field single (computation single)))) in
  let write draft =
    let ladder item = add_ladder draft ~width item (if item < side_by_side then for_lane else for_words) in
    let results, filled = List.split (List.init width ladder) in
    (List.concat results, Batch_synthesis.grouped ~lanes ~in_lanes:side_by_side filled)
  in
  let label = Batch_synthesis.label ~wide ~in_lanes:side_by_side ~others:(width - side_by_side) in
  let formula = computation contract in
  Batch_synthesis.reply contract formula [ (label, Batch_synthesis.drafted formula write) ]
